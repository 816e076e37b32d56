# Model-written. No native speaker has checked it.
roles:
  seer:
    name: Seherin
    a: die Seherin
    does: "Schreib jede Nacht: sieh NAME. Du erfährst sofort, was diese Person zu sein scheint."
    more: "Die meisten Wölfe erscheinen als Wolf, die Verfluchten auch. Wer dem Dorf hilft, erscheint meist in der eigenen Rolle, viele andere in einer einfachen."
  oracle:
    name: Orakel
    a: das Orakel
    does: "Schreib jede Nacht: sieh NAME. Du erfährst sofort, ob diese Person ein Wolf zu sein scheint."
    more: "Auch Verfluchte erscheinen als Wolf, ein Werkätzchen oder ein Verräter dagegen nicht."
  augur:
    name: Augur
    a: der Augur
    does: "Schreib jede Nacht: sieh NAME. Du siehst sofort die Aura: blau für das Dorf, rot für feindliche Teams, grau für Einzelgänger."
    more: "Ein Fluch täuscht dich nicht, und der Vergessliche hat die Aura seiner künftigen Rolle."
  detective:
    name: Detektiv
    a: der Detektiv
    does: "Einmal am Tag erfährst du die wahre Rolle einer Person: ermittle NAME. Jedes Mal können die Wölfe dich dabei erkennen."
    more: "Das Risiko beträgt 40 %."
  investigator:
    name: Ermittler
    a: der Ermittler
    does: "Einmal am Tag erfährst du, ob zwei Personen auf derselben Seite stehen: ermittle NAME NAME."
    more: "Alle Einzelgänger gelten als eine Seite, Verliebte ebenso."
  prophet:
    name: Prophet
    a: der Prophet
    does: "Schreib jede Nacht: bete ROLLE. Du siehst etwa ein Drittel der Lebenden, darunter jemanden mit dieser Rolle, oder erfährst, dass sie niemand hat."
    more: "Der Vergessliche zählt mit seiner künftigen Rolle."
  mystic:
    name: Mystiker
    a: der Mystiker
    does: "Jede Nacht erfährst du, wie viele Feinde des Dorfes noch leben."
    more: "Gezählt werden die Seiten der Wölfe und der Vampire, und getrennt davon Einzelgänger, die den Sieg stehlen können."
  insomniac:
    name: Schlafloser
    a: der Schlaflose
    does: "Jeden Morgen erfährst du, wer von deinen beiden lebenden Nachbarn eine nachtaktive Rolle hat."
    more: "Ob sie benutzt wurde, ist egal."
  harlot:
    name: Kurtisane
    a: die Kurtisane
    does: "Nachts darfst du auswärts schlafen: besuche NAME. Daheim verfehlt dich das Rudel dann. Es erwischt dich aber, wenn es dieses Haus angreift oder dort ein Wolf wohnt."
    more: "Wen du besuchst, erfährt, wer du bist. Bekommst du vorher selbst Besuch, bleibst du daheim. Andere Angreifer finden dich überall."
  guardian_angel:
    name: Schutzengel
    a: der Schutzengel
    does: "Jede Nacht darfst du eine Person, auch dich, vor einem Angriff bewahren: schütze NAME. Nie zwei Nächte in Folge dieselbe."
    more: "Die Wahl ist endgültig. Der Schutz hält bis zum nächsten Abend, wenn du nicht vorher stirbst. Hüte dich vor dem Gefallenen Engel."
  bodyguard:
    name: Leibwächter
    a: der Leibwächter
    does: "Jede Nacht darfst du jemand anderen bewachen: schütze NAME. Wird die Person angegriffen und schützt sie sonst nichts, stirbst du an ihrer Stelle."
    more: "Die Wahl ist endgültig und gilt bis zum nächsten Abend."
  hunter:
    name: Jäger
    a: der Jäger
    does: "In einer einzigen Nacht darfst du jemanden angreifen. Schreib: töte NAME, oder passe."
  vigilante:
    name: Rächer
    a: der Rächer
    does: "Jede Nacht darfst du angreifen: töte NAME, oder passe. Du stirbst selbst, außer es ist ein Wolf, ein Vampir oder ein Einzelgänger, der den Sieg stehlen kann."
    more: "Eine falsche Wahl tötet dich auch, wenn dein Ziel überlebt. Verbündete der Wölfe wie der Verräter sind eine falsche Wahl."
  shaman:
    name: Schamane
    a: der Schamane
    does: "Jede Nacht bekommst du ein Totem und musst es vergeben, auch an dich selbst: gib NAME."
    more: "Du erfährst, was es bewirkt. Es geht nie zwei Nächte in Folge an dieselbe Person; wählst du nicht, tut es der Zufall. Alle hören, wer ein Totem hat, aber nicht, welches."
  matchmaker:
    name: Kuppler
    a: der Kuppler
    does: "Mach in deiner ersten Nacht zwei zu Verliebten, die gemeinsam sterben: verkupple NAME NAME. Du darfst dazugehören."
    more: "Wählst du nicht, tut es der Zufall. Wer verliebt ist und lebt, gewinnt mit der geliebten Person. Verliebte können Ketten bilden."
  doctor:
    name: Arzt
    a: der Arzt
    does: "Am Tag darfst du eine Person, auch dich, gegen Krankheit und die Verwandlung durch das Rudel schützen: impfe NAME. Du hast nur wenige Dosen."
    more: "Bis 7 Personen hast du eine Dosis, bis 14 zwei, bis 22 drei, darüber vier. Wer geimpft ist, stirbt stattdessen am Angriff."
  priest:
    name: Priester
    a: der Priester
    does: "Am Tag darfst du einmal segnen: segne NAME; die Person übersteht dann einen Angriff pro Nacht. Mit „weihe NAME“ ruht der Geist eines Toten heute Nacht; das kostet dich die Stimme des Tages."
  village_drunk:
    name: Trunkenbold
    a: der Trunkenbold
    does: "Du hast keine Fähigkeit, nur Durst und eine Stimme."
    more: "Mit einer Waffe zielst du schlechter, hast aber meist mehr Kugeln. Als Attentäter bekommst du ein zufälliges Ziel."
  mad_scientist:
    name: Verrückter Forscher
    a: der Verrückte Forscher
    does: "Du gehörst zum Dorf, erscheinst aber als Wolf. Wenn du stirbst, greifst du auf beiden Seiten deine nächsten lebenden Nachbarn an."
    more: "Ein Schutz kann sie retten."
  lycan:
    name: Lykanthrop
    a: der Lykanthrop
    does: "Du gehörst zum Dorf, doch der Angriff des Rudels tötet dich nicht, sondern macht dich zum Wolf."
    more: "Alle hören, dass es einen neuen Wolf gibt. Hat ein Arzt dich geimpft, stirbst du wie alle anderen."
  wild_child:
    name: Wildes Kind
    a: das Wilde Kind
    does: "Such dir in deiner ersten Nacht ein Vorbild: erwähle NAME. Du gehörst zum Dorf, bis es getötet wird, und wirst dann zum Wolf."
    more: "Wählst du nicht, tut es der Zufall. Auch als Wolf erscheinst du der Seherin und im Tod als Wildes Kind."
  clone:
    name: Klon
    a: der Klon
    does: "Schreib in deiner ersten Nacht: klone NAME. Wird diese Person getötet, übernimmst du ihre Rolle. Bis dahin gehörst du zum Dorf."
    more: "Wählst du nicht, tut es der Zufall."
  amnesiac:
    name: Vergesslicher
    a: der Vergessliche
    does: "Dir wird eine einfache Rolle genannt. In Nacht 3 fällt dir deine wahre ein, die zu jeder Seite gehören kann."
    more: "Rettet dich ein Totem der Enthüllung, erinnerst du dich sofort."
  time_lord:
    name: Herr der Zeit
    a: der Herr der Zeit
    does: "Dir wird eine einfache Rolle genannt. Sobald du getötet wirst, dauern Tage eine Minute und Nächte eine halbe."
  vengeful_ghost:
    name: Rachegeist
    a: der Rachegeist
    does: "Dir wird eine einfache Rolle genannt. Nach deinem Tod greifst du jede Nacht mit „töte NAME“ die Seite an, die dich getötet hat, und gewinnst, wenn sie verliert."
    more: "Stiehlt ein Einzelgänger den Sieg, gewinnst du nicht. Jede Kugel, die dich trifft, tötet dich."
  blessed_villager:
    name: Gesegneter
    a: der Gesegnete
    does: "Von jedem Abend bis zum nächsten überstehst du einen Angriff."
    more: "Ein Gefallener Engel lässt die Wölfe durch."
  cursed_villager:
    name: Verfluchter
    a: der Verfluchte
    does: "Seherin und Orakel halten dich für einen Wolf."
    more: "Das kommt zu deiner Rolle hinzu, und du erfährst es nur im Chat der Wölfe. Die Wölfe wissen, wer verflucht ist."
  gunner:
    name: Schütze
    a: der Schütze
    does: "Du hast eine Waffe. Am Tag, vor aller Augen: schuss NAME. Ein Treffer tötet die meisten Wölfe; andere tötet oder verwundet er. Die Waffe kann verfehlen oder bersten. „rolle“ zeigt deine Kugeln."
    more: "Eine Wunde kostet die Stimme des Tages. Tötet dich das Rudel, solange du eine Kugel hast, erschießt du vielleicht einen Wolf oder verlierst die Waffe an einen."
  sharpshooter:
    name: Scharfschütze
    a: der Scharfschütze
    does: "Du hast eine Waffe. Am Tag, vor aller Augen: schuss NAME. Bist du nüchtern, überlebt das fast niemand. „rolle“ zeigt deine Kugeln."
    more: "Ein Werkätzchen triffst du nie, einen Zähen Wolf oder einen Sukkubus verwundest du nur. Tötet dich das Rudel, solange du eine Kugel hast, erschießt du vielleicht einen Wolf oder verlierst die Waffe an einen."
  mayor:
    name: Bürgermeister
    a: der Bürgermeister
    does: "Du überlebst dein erstes Todesurteil, und alle erfahren, dass du der Bürgermeister bist."
    more: "Das kommt zu deiner Rolle hinzu, ohne dass du es erfährst."
  assassin:
    name: Attentäter
    a: der Attentäter
    does: "Wenn du stirbst, greifst du dein Ziel an. Hast du nachts kein lebendes, schreib: visiere NAME."
    more: "Die Wahl gilt, solange diese Person lebt. Wählst du nicht oder bist du der Trunkenbold, tut es der Zufall."
  wolf:
    name: Wolf
    a: ein Wolf
    does: "Wähle nachts mit dem Rudel ein Opfer: töte NAME."
    more: "Angegriffen wird, wer am häufigsten genannt wurde. Die Wölfe wissen, wer verflucht ist."
    kill:
      prompt: "Wähle das Opfer dieser Nacht: töte NAME."
      prompt_two: "Wähle die zwei Opfer dieser Nacht: töte NAME NAME."
      ask: "Du willst {targets.akkusativ} töten."
      chosen: "Du hast {targets.akkusativ} gewählt."
      deed: "{player} will {targets.akkusativ}"
  werecrow:
    name: Werkrähe
    a: die Werkrähe
    does: "Du bist ein Wolf; nachts: töte NAME. Mit „spähe NAME“ erfährst du außerdem am Morgen, ob diese Person eine nachtaktive Rolle hat."
  werekitten:
    name: Werkätzchen
    a: das Werkätzchen
    does: "Du bist ein Wolf; nachts: töte NAME. Seherin und Orakel halten dich für harmlos, und jede Kugel verfehlt dich."
  tough_wolf:
    name: Zäher Wolf
    a: der Zähe Wolf
    does: "Du bist ein Wolf; nachts: töte NAME. Dein erstes Todesurteil überlebst du, wirst dabei aber enttarnt. Kugeln verwunden dich nur."
  alpha_wolf:
    name: Alphawolf
    a: der Alphawolf
    does: "Du bist ein Wolf; nachts: töte NAME. In einer Nacht nach dem Tod eines Wolfs darfst du außerdem jemanden zum Wolf machen: biss NAME. Das gelingt einmal."
    more: "Verwandelt der Biss niemanden, behältst du ihn. Wer geimpft ist, stirbt daran."
  wolf_cub:
    name: Wolfswelpe
    a: der Wolfswelpe
    does: "Du bist ein Wolf, aber zu jung zum Töten. Wirst du getötet, holt sich das Rudel in seiner nächsten Nacht zwei Opfer. Kann kein Wolf mehr töten, wirst du erwachsen."
  wolf_shaman:
    name: Wolfsschamane
    a: der Wolfsschamane
    does: "Du bist ein Wolf; nachts: töte NAME. Außerdem bekommst du jede Nacht ein Totem und musst es vergeben: gib NAME."
    more: "Du erfährst, was es bewirkt, und darfst es behalten. Es geht nie zwei Nächte in Folge an dieselbe Person; wählst du nicht, tut es der Zufall."
  wolf_mystic:
    name: Wolfsmystiker
    a: der Wolfsmystiker
    does: "Du bist ein Wolf; nachts: töte NAME. Jede Nacht erfährst du, wie viele Lebende eine Rolle haben, die dem Dorf hilft."
    more: "Gibt es Vampire oder Einzelgänger, die den Sieg stehlen können, werden auch sie gezählt."
  wolf_gunner:
    name: Wolfsschütze
    a: der Wolfsschütze
    does: "Du bist ein Wolf; nachts: töte NAME. Außerdem hast du eine Waffe. Am Tag, vor aller Augen: schuss NAME. „rolle“ zeigt deine Kugeln."
    more: "Dein Schuss trifft nie jemanden aus dem Chat der Wölfe."
  fallen_angel:
    name: Gefallener Engel
    a: der Gefallene Engel
    does: "Du bist ein Wolf; nachts: töte NAME. Solange du lebst, hält kein Schutz das Rudel auf."
    more: "Ein Leibwächter, der im Weg steht, stirbt mit, ein Schutzengel in der Hälfte der Fälle."
  doomsayer:
    name: Unheilsbote
    a: der Unheilsbote
    does: "Du bist ein Wolf; nachts: töte NAME. Mit „sieh NAME“ bringst du außerdem ein zufälliges Unheil über diese Person und erfährst, welches."
    more: "Nie zwei Nächte in Folge dieselbe Person."
    see:
      prompt: "Wem sagst du Unheil voraus? Schreib: sieh NAME."
      ask: "Du willst {target} Unheil voraussagen."
      chosen: "Du blickst in die Zukunft von {target}."
      deed: "{player} sagte {target} Unheil voraus"
  traitor:
    name: Verräter
    a: der Verräter
    does: "Du gewinnst mit den Wölfen und teilst ihren Chat, kannst aber nicht töten. Du wirkst harmlos, selbst im Tod. Ist kein Wolf mehr übrig, wirst du einer."
    more: "Alle hören, dass es einen neuen Wolf gibt. Du zählst zur Stärke der Wölfe."
  hag:
    name: Vettel
    a: die Vettel
    does: "Du gewinnst mit den Wölfen und teilst ihren Chat, kannst aber nicht töten. Nachts: verhexe NAME. Die Person ist den nächsten Tag und die Nacht darauf gebannt."
    more: "Wer gebannt ist, redet und stimmt ab, kann aber kaum eine Fähigkeit nutzen. Die Wahl ist endgültig und nie zwei Nächte in Folge dieselbe. Du zählst zur Stärke der Wölfe."
  sorcerer:
    name: Zauberer
    a: der Zauberer
    does: "Du gewinnst mit den Wölfen und teilst ihren Chat, kannst aber nicht töten. Nachts: spähe NAME. Findet diese Rolle Dinge heraus, erfährst du sie sofort."
    more: "Du zählst zur Stärke der Wölfe."
  warlock:
    name: Hexer
    a: der Hexer
    does: "Du gewinnst mit den Wölfen und teilst ihren Chat, kannst aber nicht töten. Nachts: verfluche NAME. Ab dem Morgen erscheint diese Person als Wolf."
    more: "Stirbst du in dieser Nacht, verfällt der Fluch. Du zählst zur Stärke der Wölfe."
  cult_leader:
    name: Kultführer
    a: der Kultführer
    does: "Du gewinnst mit den Wölfen und teilst ihren Chat, kannst aber nicht töten und zählst nicht zu ihrer Stärke."
  cultist:
    name: Kultist
    a: ein Kultist
    does: "Du gewinnst mit den Wölfen. Du kennst sie nicht, sie kennen dich nicht, und du hast keine Fähigkeit."
    more: "Du zählst nicht zu ihrer Stärke."
  minion:
    name: Günstling
    a: der Günstling
    does: "Du gewinnst mit den Wölfen und weißt, wer sie sind. Sie kennen dich nicht."
    more: "Sie erfahren nur, wie viele Günstlinge es gibt. Du zählst nicht zu ihrer Stärke."
  vampire:
    name: Vampir
    a: ein Vampir
    does: "Du gewinnst mit den Vampiren. Schreib jede Nacht: biss NAME. Der erste Biss kostet das Opfer die Stimme des nächsten Tages, der zweite tötet."
    more: "Vampire teilen einen Chat, und jeder beißt jemand anderen."
  thrall:
    name: Vampirknecht
    a: ein Vampirknecht
    does: "Du gewinnst mit den Vampiren. Du kennst sie nicht, sie kennen dich nicht, und du hast keine Fähigkeit."
    more: "Du zählst nicht zu ihrer Stärke."
  fool:
    name: Narr
    a: der Narr
    does: "Du stehst auf keiner Seite. Wirst du gelyncht, endet das Spiel und du gewinnst. Mach dich verdächtig!"
  jester:
    name: Gaukler
    a: der Gaukler
    does: "Du stehst auf keiner Seite. Wirst du gelyncht, gewinnst du, und das Spiel geht weiter."
  crazed_shaman:
    name: Irrer Schamane
    a: der Irre Schamane
    does: "Du hast keine Seite und kein Ziel außer Unfug. Jede Nacht musst du ein Totem vergeben, ohne zu wissen, welches: gib NAME."
    more: "Du darfst es behalten. Es geht nie zwei Nächte in Folge an dieselbe Person; wählst du nicht, tut es der Zufall."
  master_of_teleportation:
    name: Teleportmeister
    a: der Teleportmeister
    does: "Du hast keine Seite und kein Ziel außer Unfug. Lass jede Nacht zwei Personen die Plätze und damit die Nachbarn tauschen: erwähle NAME NAME."
    more: "Du darfst eine davon sein."
    choose:
      prompt: "Welche zwei tauschen die Plätze? Schreib: erwähle NAME NAME."
      ask: "Du willst {targets} die Plätze tauschen lassen."
      chosen: "{targets} werden die Plätze tauschen."
      deed: "{player} ließ {targets} die Plätze tauschen"
  turncoat:
    name: Wendehals
    a: der Wendehals
    does: "Du gewinnst mit der Seite, die du zuletzt gewählt hast. Schreib nachts: seite TEAM, etwa „seite Dorf“ oder „seite Wölfe“. Nie zwei Nächte in Folge."
    more: "Wählst du nie, verlierst du."
  dullahan:
    name: Dullahan
    a: der Dullahan
    does: "Du gewinnst, wenn am Ende alle auf deiner geheimen Liste tot sind. Jede Nacht darfst du jemanden davon angreifen: töte NAME."
    more: "Wenn du stirbst, greifst du zufällig jemanden davon an."
  monster:
    name: Monster
    a: das Monster
    does: "Lebst du, wenn Dorf, Wölfe oder Vampire gewinnen würden, gewinnst stattdessen du. Du erscheinst als Wolf und überstehst pro Nacht einen Angriff von Wolf oder Vampir."
    more: "Ein Gefallener Engel lässt die Wölfe durch."
  demoniac:
    name: Besessener
    a: der Besessene
    does: "Du stehst auf keiner Seite. Lebst du, wenn kein Wolf und kein Vampir mehr töten kann, gewinnst du anstelle des Dorfes."
  piper:
    name: Flötenspieler
    a: der Flötenspieler
    does: "Du gewinnst, sobald alle anderen Lebenden betört sind. Betöre jede Nacht eine oder zwei Personen: betöre NAME, oder betöre NAME NAME."
    more: "Die Betörten erfahren voneinander."
  succubus:
    name: Sukkubus
    a: der Sukkubus
    does: "Jede Nacht darfst du bei einer Person bleiben und sie verführen: besuche NAME. Du gewinnst am Tag, sobald alle anderen mit Stimme verführt sind. Du erscheinst als Wolf."
    more: "Die Verführten gewinnen nur mit dir. Bei einem Wolf bist du sicher, doch greift das Rudel das besuchte Haus an, trifft es auch dich. Kugeln verwunden dich nur."
  death_totem:
    name: Totem des Todes
    a: das Totem des Todes
    does: "Wer es bekommt, wird noch in dieser Nacht von der gebenden Person angegriffen."
  protection_totem:
    name: Totem des Schutzes
    a: das Totem des Schutzes
    does: "Wer es bekommt, übersteht in dieser Nacht oder am nächsten Tag einen Angriff."
  silence_totem:
    name: Totem der Stille
    a: das Totem der Stille
    does: "Wer es bekommt, kann am nächsten Tag und in der Nacht darauf kaum eine Fähigkeit nutzen."
  revealing_totem:
    name: Totem der Enthüllung
    a: das Totem der Enthüllung
    does: "Wer es bekommt und am nächsten Tag gelyncht wird, überlebt, und alle erfahren die Rolle."
  desperation_totem:
    name: Totem der Verzweiflung
    a: das Totem der Verzweiflung
    does: "Wer es bekommt und am nächsten Tag gelyncht wird, greift die Person an, die zuletzt dafür gestimmt hat."
  impatience_totem:
    name: Totem der Ungeduld
    a: das Totem der Ungeduld
    does: "Wer es bekommt, stimmt am nächsten Tag von selbst gegen alle anderen, die schon eine Stimme gegen sich haben."
  pacifism_totem:
    name: Totem des Friedens
    a: das Totem des Friedens
    does: "Wer es bekommt, enthält sich am nächsten Tag, egal bei welcher Eingabe."
  influence_totem:
    name: Totem des Einflusses
    a: das Totem des Einflusses
    does: "Wer es bekommt, hat am nächsten Tag heimlich eine doppelte Stimme."
  narcolepsy_totem:
    name: Totem des Schlafes
    a: das Totem des Schlafes
    does: "Wer es bekommt, verschläft den nächsten Tag und hat keine Stimme."
  exchange_totem:
    name: Totem des Tausches
    a: das Totem des Tausches
    does: "Wer am nächsten Tag oder in der Nacht darauf zuerst eine Fähigkeit auf die beschenkte Person richtet, tauscht stattdessen mit ihr die Rolle."
  lycanthropy_totem:
    name: Totem der Verwandlung
    a: das Totem der Verwandlung
    does: "Wer es bekommt und in der nächsten Nacht vom Rudel angegriffen wird, stirbt nicht, sondern wird zum Wolf."
  luck_totem:
    name: Totem des Glücks
    a: das Totem des Glücks
    does: "Am nächsten Tag und in der Nacht darauf treffen Fähigkeiten statt der beschenkten Person einen ihrer Nachbarn."
  pestilence_totem:
    name: Totem der Pest
    a: das Totem der Pest
    does: "Tötet das Rudel die beschenkte Person in der nächsten Nacht, bekommt es in der Nacht danach kein Opfer."
  retribution_totem:
    name: Totem der Vergeltung
    a: das Totem der Vergeltung
    does: "Wer es bekommt und in dieser Nacht oder am nächsten Tag getötet, aber nicht gelyncht wird, greift den Täter an."
  misdirection_totem:
    name: Totem der Irreführung
    a: das Totem der Irreführung
    does: "Wer es bekommt, trifft am nächsten Tag und in der Nacht darauf mit Fähigkeiten einen Nachbarn des Ziels."
  deceit_totem:
    name: Totem der Täuschung
    a: das Totem der Täuschung
    does: "Am nächsten Tag und in der Nacht darauf sehen Seherin und Orakel das Gegenteil, wenn entweder sie oder ihr Ziel es haben."
  doomed:
    name: Verhängnis
    a: ein tödlicher Angriff heute Nacht
    does: "Wen es trifft, wird noch in dieser Nacht angegriffen."
  sickened:
    name: Krankheit
    a: eine Krankheit
    does: "Wen sie trifft, hat am nächsten Tag keine Stimme und kann bis zum Morgen danach kaum eine Fähigkeit nutzen."
    more: "Tötet das Rudel die Person in dieser Zeit, bekommt es in der Nacht danach kein Opfer."
  drained:
    name: Ausgesaugt
    a: ausgesaugt
    does: "Ein Vampir hat dein Blut getrunken. Ein weiterer Biss tötet dich."
  entranced:
    name: Verführt
    a: verführt
    does: "Ein Sukkubus hat dich verführt. Du gewinnst jetzt mit ihm und nicht mit deiner eigenen Seite."
  immunized:
    name: Geimpft
    a: geimpft
    does: "Ein Arzt hat dich geimpft: Du wirst nicht krank, und der Angriff des Rudels verwandelt dich nicht."
  sidelined:
    name: Ohne Stimme
    a: ohne Stimme
    does: "Du hast für den Rest des Tages keine Stimme."
  totem_bearer:
    name: Totemträger
    a: der Träger eines Totems
    does: "Am Morgen hören alle, dass du ein Totem hast, aber nicht, welches."
  stolen_gun:
    name: Gestohlene Waffe
    a: eine gestohlene Waffe
    does: "Du hast die Waffe deines Opfers genommen, mit einer Kugel. Am Tag, vor aller Augen: schuss NAME."
  hunting_wolves:
    name: Spuk bei den Wölfen
    a: "ein Geist, der die Wölfe heimsucht"
    does: "Du bist ein Rachegeist, und die Wölfe haben dich getötet. Greif jede Nacht ihre Seite an: töte NAME. Du gewinnst, wenn sie verlieren und kein Einzelgänger den Sieg stiehlt."
    kill:
      prompt: "Wen suchst du heute Nacht heim? Schreib: töte NAME."
  hunting_vampires:
    name: Spuk bei den Vampiren
    a: "ein Geist, der die Vampire heimsucht"
    does: "Du bist ein Rachegeist, und die Vampire haben dich getötet. Greif jede Nacht ihre Seite an: töte NAME. Du gewinnst, wenn sie verlieren und kein Einzelgänger den Sieg stiehlt."
    kill:
      prompt: "Wen suchst du heute Nacht heim? Schreib: töte NAME."
  hunting_village:
    name: Spuk im Dorf
    a: "ein Geist, der das Dorf heimsucht"
    does: "Du bist ein Rachegeist und gibst dem Dorf die Schuld. Greif jede Nacht jemanden an, der nicht zu Wölfen oder Vampiren hält: töte NAME. Du gewinnst, wenn das Dorf verliert und kein Einzelgänger den Sieg stiehlt."
    kill:
      prompt: "Wen suchst du heute Nacht heim? Schreib: töte NAME."
  unarmed:
    name: Keine Waffe
    a: keine Waffe
    does: "Eine Niete unter den verteilten Waffen, ohne Wirkung."
  moonstruck:
    name: Mondsucht
    a: Mondsucht in der nächsten Nacht
    does: "Wen sie trifft, wird in der nächsten Nacht beim Angriff des Rudels zum Wolf, statt zu sterben."

verbs:
  see:
    prompt: "Wen willst du durchschauen? Schreib: sieh NAME."
    ask: "Du willst {target} durchschauen."
    chosen: "Du richtest den Blick auf {target}."
    deed: "{player} durchschaute {target}"
  id:
    prompt: "Du darfst ermitteln: ermittle NAME."
    prompt_two: "Du darfst zwei Personen vergleichen: ermittle NAME NAME."
    ask: "Du willst {targets} überprüfen."
    chosen: "Du überprüfst {targets}."
    deed: "{player} überprüfte {targets}"
  pray:
    prompt: "Welche Rolle suchst du? Schreib: bete ROLLE."
    ask: "Du willst {that.akkusativ} suchen."
    chosen: "Du betest darum, {that.akkusativ} zu finden."
    deed: "{player} suchte im Gebet {that.akkusativ}"
  visit:
    prompt: "Wo verbringst du die Nacht? Schreib: besuche NAME, oder passe."
    ask: "Du willst {target} besuchen."
    chosen: "Du gehst für die Nacht zu {target}."
    deed: "{player} besuchte {target}"
  guard:
    prompt: "Wen beschützt du? Schreib: schütze NAME, oder passe."
    ask: "Du willst {target} beschützen."
    chosen: "Du hältst bei {target} Wache."
    deed: "{player} beschützte {target}"
  kill:
    prompt: "Greifst du heute Nacht an? Schreib: töte NAME, oder passe."
    ask: "Du willst {target} angreifen."
    chosen: "Du greifst heute Nacht {target} an."
    deed: "{player} griff {target} an"
  give:
    prompt: "Wer bekommt dein Totem? Schreib: gib NAME."
    ask: "Du willst {target} das Totem geben."
    chosen: "Dein Totem geht an {target}."
    deed: "{player} gab {target} ein Totem"
  match:
    prompt: "Welche zwei verlieben sich? Schreib: verkupple NAME NAME."
    ask: "Du willst {targets} verkuppeln."
    chosen: "Du bringst {targets} zusammen."
    deed: "{player} verkuppelte {target} mit {second}"
  immunize:
    prompt: "Du darfst impfen: impfe NAME."
    ask: "Du willst {target} impfen."
    chosen: "Du impfst {target}."
    deed: "{player} impfte {target}"
  bless:
    prompt: "Du darfst einmal segnen: segne NAME."
    ask: "Du willst {target} segnen."
    chosen: "Du segnest {target}."
    deed: "{player} segnete {target}"
  consecrate:
    prompt: "Du darfst ein Grab weihen: weihe NAME."
    ask: "Du willst deine Stimme opfern und das Grab von {target} weihen."
    chosen: "Du weihst das Grab von {target}."
    deed: "{player} weihte das Grab von {target}"
  choose:
    prompt: "Wer wird dein Vorbild? Schreib: erwähle NAME."
    ask: "Du willst {target} zum Vorbild nehmen."
    chosen: "Du wählst {target} als Vorbild."
    deed: "{player} nahm {target} zum Vorbild"
  clone:
    prompt: "Wessen Rolle willst du erben? Schreib: klone NAME."
    ask: "Du willst {target} klonen."
    chosen: "Du wählst {target} als Vorlage."
    deed: "{player} wählte {target} als Vorlage"
  shoot:
    prompt: "Du darfst schießen: schuss NAME."
    ask: "Du willst vor aller Augen auf {target} schießen."
    chosen: "Du legst auf {target} an."
    deed: "{player} schoss auf {target}"
  target:
    prompt: "Wen greifst du an, wenn du stirbst? Schreib: visiere NAME."
    ask: "Du willst {target} ins Visier nehmen."
    chosen: "Dein Ziel ist {target}."
    deed: "{player} nahm {target} ins Visier"
  observe:
    prompt: "Wen spähst du aus? Schreib: spähe NAME."
    ask: "Du willst {target} ausspähen."
    chosen: "Du spähst {target} aus."
    deed: "{player} spähte {target} aus"
  bite:
    prompt: "Du darfst heute Nacht beißen: biss NAME."
    ask: "Du willst {target} beißen."
    chosen: "Du beißt heute Nacht {target}."
    deed: "{player} biss {target}"
  hex:
    prompt: "Wen bannst du? Schreib: verhexe NAME."
    ask: "Du willst {target} verhexen."
    chosen: "Du verhext {target}."
    deed: "{player} verhexte {target}"
  curse:
    prompt: "Wer soll als Wolf erscheinen? Schreib: verfluche NAME, oder passe."
    ask: "Du willst {target} verfluchen."
    chosen: "Du verfluchst {target}."
    deed: "{player} verfluchte {target}"
  side:
    prompt: "Du darfst eine Seite wählen: seite TEAM, oder passe."
    ask: "Du willst diese Seite wählen: {that}."
    chosen: "Deine Seite: {that}."
    deed: "{player} wählte als Seite {that.akkusativ}"
  charm:
    prompt: "Wen betörst du? Schreib: betöre NAME, oder betöre NAME NAME."
    ask: "Du willst {targets} betören."
    chosen: "Du spielst für {targets}."
    deed: "{player} betörte {targets}"

forms:
  akkusativ:
    seer: die Seherin
    oracle: das Orakel
    augur: den Auguren
    detective: den Detektiv
    investigator: den Ermittler
    prophet: den Propheten
    mystic: den Mystiker
    insomniac: den Schlaflosen
    harlot: die Kurtisane
    guardian_angel: den Schutzengel
    bodyguard: den Leibwächter
    hunter: den Jäger
    vigilante: den Rächer
    shaman: den Schamanen
    matchmaker: den Kuppler
    doctor: den Arzt
    priest: den Priester
    village_drunk: den Trunkenbold
    mad_scientist: den Verrückten Forscher
    lycan: den Lykanthropen
    wild_child: das Wilde Kind
    clone: den Klon
    amnesiac: den Vergesslichen
    time_lord: den Herrn der Zeit
    vengeful_ghost: den Rachegeist
    blessed_villager: den Gesegneten
    cursed_villager: den Verfluchten
    gunner: den Schützen
    sharpshooter: den Scharfschützen
    mayor: den Bürgermeister
    assassin: den Attentäter
    wolf: einen Wolf
    werecrow: die Werkrähe
    werekitten: das Werkätzchen
    tough_wolf: den Zähen Wolf
    alpha_wolf: den Alphawolf
    wolf_cub: den Wolfswelpen
    wolf_shaman: den Wolfsschamanen
    wolf_mystic: den Wolfsmystiker
    wolf_gunner: den Wolfsschützen
    fallen_angel: den Gefallenen Engel
    doomsayer: den Unheilsboten
    traitor: den Verräter
    hag: die Vettel
    sorcerer: den Zauberer
    warlock: den Hexer
    cult_leader: den Kultführer
    cultist: einen Kultisten
    minion: den Günstling
    vampire: einen Vampir
    thrall: einen Vampirknecht
    fool: den Narren
    jester: den Gaukler
    crazed_shaman: den Irren Schamanen
    master_of_teleportation: den Teleportmeister
    turncoat: den Wendehals
    dullahan: den Dullahan
    monster: das Monster
    demoniac: den Besessenen
    piper: den Flötenspieler
    succubus: den Sukkubus
    death_totem: das Totem des Todes
    protection_totem: das Totem des Schutzes
    silence_totem: das Totem der Stille
    revealing_totem: das Totem der Enthüllung
    desperation_totem: das Totem der Verzweiflung
    impatience_totem: das Totem der Ungeduld
    pacifism_totem: das Totem des Friedens
    influence_totem: das Totem des Einflusses
    narcolepsy_totem: das Totem des Schlafes
    exchange_totem: das Totem des Tausches
    lycanthropy_totem: das Totem der Verwandlung
    luck_totem: das Totem des Glücks
    pestilence_totem: das Totem der Pest
    retribution_totem: das Totem der Vergeltung
    misdirection_totem: das Totem der Irreführung
    deceit_totem: das Totem der Täuschung
  dativ:
    seer: der Seherin
    oracle: dem Orakel
    augur: dem Auguren
    detective: dem Detektiv
    investigator: dem Ermittler
    prophet: dem Propheten
    mystic: dem Mystiker
    insomniac: dem Schlaflosen
    harlot: der Kurtisane
    guardian_angel: dem Schutzengel
    bodyguard: dem Leibwächter
    hunter: dem Jäger
    vigilante: dem Rächer
    shaman: dem Schamanen
    matchmaker: dem Kuppler
    doctor: dem Arzt
    priest: dem Priester
    village_drunk: dem Trunkenbold
    mad_scientist: dem Verrückten Forscher
    lycan: dem Lykanthropen
    wild_child: dem Wilden Kind
    clone: dem Klon
    amnesiac: dem Vergesslichen
    time_lord: dem Herrn der Zeit
    vengeful_ghost: dem Rachegeist
    blessed_villager: dem Gesegneten
    cursed_villager: dem Verfluchten
    gunner: dem Schützen
    sharpshooter: dem Scharfschützen
    mayor: dem Bürgermeister
    assassin: dem Attentäter
    wolf: einem Wolf
    werecrow: der Werkrähe
    werekitten: dem Werkätzchen
    tough_wolf: dem Zähen Wolf
    alpha_wolf: dem Alphawolf
    wolf_cub: dem Wolfswelpen
    wolf_shaman: dem Wolfsschamanen
    wolf_mystic: dem Wolfsmystiker
    wolf_gunner: dem Wolfsschützen
    fallen_angel: dem Gefallenen Engel
    doomsayer: dem Unheilsboten
    traitor: dem Verräter
    hag: der Vettel
    sorcerer: dem Zauberer
    warlock: dem Hexer
    cult_leader: dem Kultführer
    cultist: einem Kultisten
    minion: dem Günstling
    vampire: einem Vampir
    thrall: einem Vampirknecht
    fool: dem Narren
    jester: dem Gaukler
    crazed_shaman: dem Irren Schamanen
    master_of_teleportation: dem Teleportmeister
    turncoat: dem Wendehals
    dullahan: dem Dullahan
    monster: dem Monster
    demoniac: dem Besessenen
    piper: dem Flötenspieler
    succubus: dem Sukkubus
    death_totem: dem Totem des Todes
    protection_totem: dem Totem des Schutzes
    silence_totem: dem Totem der Stille
    revealing_totem: dem Totem der Enthüllung
    desperation_totem: dem Totem der Verzweiflung
    impatience_totem: dem Totem der Ungeduld
    pacifism_totem: dem Totem des Friedens
    influence_totem: dem Totem des Einflusses
    narcolepsy_totem: dem Totem des Schlafes
    exchange_totem: dem Totem des Tausches
    lycanthropy_totem: dem Totem der Verwandlung
    luck_totem: dem Totem des Glücks
    pestilence_totem: dem Totem der Pest
    retribution_totem: dem Totem der Vergeltung
    misdirection_totem: dem Totem der Irreführung
    deceit_totem: dem Totem der Täuschung
  genitiv:
    seer: der Seherin
    oracle: des Orakel
    augur: des Auguren
    detective: des Detektivs
    investigator: des Ermittlers
    prophet: des Propheten
    mystic: des Mystikers
    insomniac: des Schlaflosen
    harlot: der Kurtisane
    guardian_angel: des Schutzengels
    bodyguard: des Leibwächters
    hunter: des Jägers
    vigilante: des Rächers
    shaman: des Schamanen
    matchmaker: des Kupplers
    doctor: des Arztes
    priest: des Priesters
    village_drunk: des Trunkenbolds
    mad_scientist: des Verrückten Forschers
    lycan: des Lykanthropen
    wild_child: des Wilden Kindes
    clone: des Klons
    amnesiac: des Vergesslichen
    time_lord: des Herrn der Zeit
    vengeful_ghost: des Rachegeistes
    blessed_villager: des Gesegneten
    cursed_villager: des Verfluchten
    gunner: des Schützen
    sharpshooter: des Scharfschützen
    mayor: des Bürgermeisters
    assassin: des Attentäters
    wolf: eines Wolfs
    werecrow: der Werkrähe
    werekitten: des Werkätzchens
    tough_wolf: des Zähen Wolfs
    alpha_wolf: des Alphawolfs
    wolf_cub: des Wolfswelpen
    wolf_shaman: des Wolfsschamanen
    wolf_mystic: des Wolfsmystikers
    wolf_gunner: des Wolfsschützen
    fallen_angel: des Gefallenen Engels
    doomsayer: des Unheilsboten
    traitor: des Verräters
    hag: der Vettel
    sorcerer: des Zauberers
    warlock: des Hexers
    cult_leader: des Kultführers
    cultist: eines Kultisten
    minion: des Günstlings
    vampire: eines Vampirs
    thrall: eines Vampirknechts
    fool: des Narren
    jester: des Gauklers
    crazed_shaman: des Irren Schamanen
    master_of_teleportation: des Teleportmeisters
    turncoat: des Wendehalses
    dullahan: des Dullahans
    monster: des Monsters
    demoniac: des Besessenen
    piper: des Flötenspielers
    succubus: des Sukkubus
    death_totem: des Totems des Todes
    protection_totem: des Totems des Schutzes
    silence_totem: des Totems der Stille
    revealing_totem: des Totems der Enthüllung
    desperation_totem: des Totems der Verzweiflung
    impatience_totem: des Totems der Ungeduld
    pacifism_totem: des Totems des Friedens
    influence_totem: des Totems des Einflusses
    narcolepsy_totem: des Totems des Schlafes
    exchange_totem: des Totems des Tausches
    lycanthropy_totem: des Totems der Verwandlung
    luck_totem: des Totems des Glücks
    pestilence_totem: des Totems der Pest
    retribution_totem: des Totems der Vergeltung
    misdirection_totem: des Totems der Irreführung
    deceit_totem: des Totems der Täuschung

told:
  angry_pack: "Das Rudel rächt seinen Welpen: Nennt heute Nacht zwei Opfer."
  aura_blue: "{target} hat eine blaue Aura."
  aura_grey: "{target} hat eine graue Aura."
  aura_red: "{target} hat eine rote Aura."
  charmed: "Eine Flötenmelodie hat diese Personen betört: {names}."
  detective_noticed: "{player} ist ein Detektiv."
  empty_house: "Die Wölfe sind in ein Haus eingebrochen und fanden es leer."
  evil_count: "Lebende auf der Seite der Wölfe oder Vampire: {count}."
  foreseen: "Das siehst du für {target} voraus: {that}."
  guarded: "Heute Nacht wacht jemand über dich."
  gunshot: "{names} schießt auf {player}!"
  holds_a_totem: "{target} hat ein Totem bekommen."
  is_the_mayor: "{player} entpuppt sich als Bürgermeister, und den wagt niemand zu hängen."
  minion_count: "Günstlinge, die euch kennen: {count}."
  missed: "Der Schuss geht daneben."
  neighbours_asleep: "Von {names} hast du letzte Nacht nichts gehört."
  neighbours_awake: "Letzte Nacht hast du {names} umhergehen hören."
  new_wolf: "Eine neue Stimme heult mit: Es gibt einen Wolf mehr."
  next_door: "Du sitzt neben {names}."
  no_spy: "{target} hat keine Gabe, Dinge herauszufinden."
  other_sides: "{names} stehen auf verschiedenen Seiten."
  out_for_the_day: "{player} kann heute nicht abstimmen."
  own_curse: "Du bist verflucht: Die Seherin hält dich für einen Wolf."
  prayer_answered: "Eine dieser Personen ist {that}: {names}."
  prayer_unanswered: "Niemand unter den Lebenden ist {that}."
  prey: "Deine Beute: {names}."
  priest_falls: "Ohne den Priester bleibt vielleicht nicht jeder, was er war."
  quarry_drawn: "Im Rausch hast du geschworen, {target} zu töten."
  safe_count: "Lebende mit einer Rolle, die dem Dorf hilft: {count}."
  same_side: "{names} stehen auf derselben Seite."
  sick_pack: "Die letzte Mahlzeit war verdorben: Das Rudel kann heute Nacht nicht töten."
  slept: "{target} hat die Nacht durchgeschlafen."
  stealer_count: "Lebende, die den Sieg stehlen wollen: {count}."
  the_drained: "Schon ausgesaugt: {names}."
  the_list: "Von deiner Liste {names?lebt|leben} noch: {names}."
  time_quickens: "Die Uhren rasen: Tage dauern jetzt eine Minute, Nächte eine halbe."
  traitor_turns: "Der letzte Wolf ist tot, doch das Heulen geht weiter: Es gibt einen neuen."
  vampire_count: "Lebende auf der Seite der Vampire: {count}."
  visited: "{player} verbringt die Nacht bei dir."
  warded: "{player} wurde angegriffen, lebt aber."
  was_up: "{target} war letzte Nacht auf den Beinen."

teams:
  vampires: die Vampire

aliases:
  gib: give
  geben: give
  ermittle: id
  ermitteln: id
  spähe: observe
  spähen: observe
  verhexe: hex
  verhexen: hex
  verfluche: curse
  verfluchen: curse
  biss: bite
  beisse: bite
  betöre: charm
  betören: charm
  bete: pray
  beten: pray
  seite: side
  klone: clone
  klonen: clone
  visiere: target
  impfe: immunize
  impfen: immunize
  segne: bless
  segnen: bless
  weihe: consecrate
  weihen: consecrate

ended:
  fool: "Genau das wollte der Narr. Gelächter vom Galgen: Der Narr gewinnt!"
  monster: "Der Kampf ist vorbei, da tritt etwas anderes aus dem Dunkel. Das Monster gewinnt!"
  demoniac: "Der letzte Mörder ist tot, doch Schlimmeres hat sich eingenistet. Der Besessene gewinnt!"
  piper: "Alle tanzen nach einer Pfeife. Der Flötenspieler gewinnt!"
  succubus: "Niemand kann mehr Nein sagen. Der Sukkubus gewinnt!"
  vampires: "Die Vampire müssen sich nicht mehr verstecken. Die Vampire gewinnen!"
  standoff: "Die Wölfe sind tot, und ihre Gegner auch. Niemand gewinnt."
  cult_outnumbered: "Der Kult hat seine Macht verloren. Der Sieg geht an {team.akkusativ}!"
  one_chain: "Alle Übrigen verbindet die Liebe. Die Verliebten gewinnen!"

# The names are those of the German card game where it has the role: its Jäger is the avenger.
roles:
  werewolf:
    name: Werwolf
    a: ein Werwolf
    card: "Du bist ein Werwolf. Schreib mir nachts: töte NAME."
    help: "Ein Werwolf wählt jede Nacht mit „töte NAME“ ein Opfer. Ist sich das Rudel nicht einig, stirbt niemand. Die Wölfe gewinnen, sobald sie so viele sind wie alle anderen."
    prompt: "Wähle das Opfer dieser Nacht: töte NAME."
    ask: "Du willst {target.akkusativ} töten."
    chosen: "Du hast {target.akkusativ} als Opfer gewählt."
    deed: "{player} will {target.akkusativ}"
  villager:
    name: Dorfbewohner
    a: ein Dorfbewohner
    card: "Du bist ein Dorfbewohner. Finde die Wölfe! Am Tag: !stimme NAME."
    help: "Ein Dorfbewohner hat keine Fähigkeit, nur Verstand und eine Stimme. Das Dorf gewinnt, wenn der letzte Wolf tot ist."
  seer:
    name: Seherin
    a: die Seherin
    card: "Du bist die Seherin. Jede Nacht erfährst du die Rolle einer Person: sieh NAME."
    help: "Die Seherin erfährt jede Nacht mit „sieh NAME“ die Rolle einer Person. Die Antwort kommt im Morgengrauen, falls die Seherin dann noch lebt."
    prompt: "Wessen Rolle willst du heute Nacht erfahren? Schreib: sieh NAME."
    ask: "Du willst die Rolle von {target} sehen."
    chosen: "Im Morgengrauen erfährst du, was {target} ist."
    deed: "{player} sah die Rolle von {target}"
  investigator:
    name: Detektiv
    a: der Detektiv
    card: "Du bist der Detektiv. Nachts siehst du, wer in einem Haus handelt oder es angreift: beschatte NAME."
    help: "Der Detektiv überwacht jede Nacht mit „beschatte NAME“ ein Haus. Handelt die Person darin, erfährt er ihre Rolle; kommt das Rudel, erkennt er einen Wolf."
    prompt: "Wessen Haus überwachst du heute Nacht? Schreib: beschatte NAME."
    ask: "Du willst {target} beschatten."
    chosen: "Du legst dich bei {target} auf die Lauer."
    deed: "{player} beschattete {target}"
  guardian:
    name: Beschützer
    a: der Beschützer
    card: "Du bist der Beschützer. Schütze nachts jemand anderen; ist es ein Wolf, stirbst du: schütze NAME."
    help: "Der Beschützer bewacht jede Nacht mit „schütze NAME“ eine andere Person. Ist sie ein Wolf, stirbt er."
    prompt: "Wen beschützt du heute Nacht? Schreib: schütze NAME."
    ask: "Du willst {target} beschützen."
    chosen: "Du hältst bei {target} Wache."
    deed: "{player} beschützte {target}"
  assassin:
    name: Attentäter
    a: der Attentäter
    card: "Du bist der Attentäter. Einmal, nachts: töte NAME. Kommt auch das Rudel dorthin, stirbst du."
    help: "Der Attentäter gehört zum Dorf und darf in einer Nacht mit „töte NAME“ zuschlagen. Hat das Rudel dasselbe Opfer gewählt, stirbt er."
    prompt: "Deine Klinge ist noch unbenutzt. Schreib „töte NAME“ oder „passe“."
    ask: "Du willst deinen einzigen Anschlag auf {target} verüben."
    chosen: "Heute Nacht schlägst du bei {target} zu."
    deed: "{player} verübte einen Anschlag auf {target}"
  warrior:
    name: Krieger
    a: der Krieger
    card: "Du bist der Krieger. Ab Tag 2 darfst du einmal am helllichten Tag töten: töte NAME."
    help: "Der Krieger gehört zum Dorf. Ab Tag 2 darf er einmal tagsüber mit „töte NAME“ zuschlagen und gibt sich damit zu erkennen."
    ask: "Du willst {target} vor aller Augen niederstrecken."
  angel:
    name: Schutzengel
    a: der Schutzengel
    card: "Du bist der Schutzengel. Einmal kannst du nach einem Urteil die Hinrichtung verhindern: rette."
    help: "Der Schutzengel kann in der Pause nach einem Urteil mit „rette“ eine Hinrichtung verhindern, einmal im Spiel. Niemand erfährt, wer es war."
    prompt: "Du kannst diese Hinrichtung verhindern. Schreib: rette."
    ask: "Du willst die Hinrichtung verhindern."
    chosen: "Du wirst die Hinrichtung verhindern."
  survivalist:
    name: Veteran
    a: der Veteran
    card: "Du bist der Veteran. Eine Nacht kannst du aufbleiben und töten, wer dich angreift: wache (oder passe)."
    help: "Der Veteran kann mit „wache“ eine Nacht aufbleiben. Ein Angriff scheitert dann, und wer angreift, stirbt, sofern es nicht ein Leitwolf ohne Rudel ist."
    prompt: "Bleibst du heute Nacht auf? Schreib „wache“ oder „passe“."
    ask: "Du willst heute aufbleiben, und das geht nur einmal."
    chosen: "Du bleibst auf und behältst die Tür im Blick."
    deed: "{player} blieb wach"
  silver_bullet:
    name: Silberschütze
    a: der Silberschütze
    card: "Du bist der Silberschütze. Einmal, am Tag: schuss NAME. Ein Wolf stirbt; ist es keiner, stirbst du."
    help: "Der Silberschütze darf einmal tagsüber mit „schuss NAME“ feuern. Ein Wolf stirbt. Trifft es jemand anderen, ist diese Person für den Tag verwundet, und der Schütze stirbt."
    ask: "Du willst deine einzige Kugel auf {target} abfeuern."
  doctor:
    name: Arzt
    a: der Arzt
    card: "Du bist der Arzt. Jede Nacht kannst du jemanden schützen, auch dich selbst: schütze NAME."
    help: "Der Arzt bewahrt jede Nacht mit „schütze NAME“ eine Person vor Angriffen, auch sich selbst, und riskiert dabei nichts."
    prompt: "Wen schützt du heute Nacht? Schreib: schütze NAME."
    ask: "Du willst {target} schützen."
    chosen: "Du wachst heute Nacht über {target}."
    deed: "{player} versorgte {target}"
  hunter:
    name: Wolfsjäger
    a: der Wolfsjäger
    card: "Du bist der Wolfsjäger. Stell nachts jemandem nach; ein Wolf stirbt am Morgen: jage NAME."
    help: "Der Wolfsjäger stellt jede Nacht mit „jage NAME“ einer Person nach. Ein Wolf wird im Morgengrauen entlarvt und erlegt."
    prompt: "Wem stellst du heute Nacht nach? Schreib: jage NAME."
    ask: "Du willst Jagd auf {target} machen."
    chosen: "Du nimmst die Fährte von {target} auf."
    deed: "{player} jagte {target}"
  cop:
    name: Polizist
    a: der Polizist
    card: "Du bist der Polizist. Jede Nacht erfährst du von einer Person, ob sie ein Wolf ist: prüfe NAME."
    help: "Der Polizist erfährt jede Nacht mit „prüfe NAME“, ob diese Person als Wolf erscheint."
    prompt: "Wen überprüfst du heute Nacht? Schreib: prüfe NAME."
    ask: "Du willst {target} überprüfen."
    chosen: "Im Morgengrauen erfährst du, ob {target} ein Wolf ist."
    deed: "{player} überprüfte {target}"
  apprentice:
    name: Seherlehrling
    a: der Seherlehrling
    card: "Du bist der Seherlehrling. Stirbt eine Seherin, übernimmst du ihre Rolle."
    help: "Der Seherlehrling hat keine Fähigkeit, bis eine Seherin stirbt. Dann übernimmt er ihre Rolle."
  tracker:
    name: Fährtenleser
    a: der Fährtenleser
    card: "Du bist der Fährtenleser. Jede Nacht erfährst du, wen eine Person besucht: verfolge NAME."
    help: "Der Fährtenleser erfährt jede Nacht mit „verfolge NAME“, wen diese Person besucht hat."
    prompt: "Wessen Spur folgst du heute Nacht? Schreib: verfolge NAME."
    ask: "Du willst {target} verfolgen."
    chosen: "Du heftest dich {target} an die Fersen."
    deed: "{player} verfolgte {target}"
  lookout:
    name: Nachtwächter
    a: der Nachtwächter
    card: "Du bist der Nachtwächter. Jede Nacht erfährst du, wer eine Person besucht: beobachte NAME."
    help: "Der Nachtwächter erfährt jede Nacht mit „beobachte NAME“, wer diese Person sonst noch besucht hat."
    prompt: "Wessen Tür behältst du heute Nacht im Auge? Schreib: beobachte NAME."
    ask: "Du willst die Tür von {target} beobachten."
    chosen: "Du behältst die Tür von {target} im Auge."
    deed: "{player} beobachtete die Tür von {target}"
  bodyguard:
    name: Leibwächter
    a: der Leibwächter
    card: "Du bist der Leibwächter. Wird dein Schützling angegriffen, stirbst stattdessen du: schütze NAME."
    help: "Der Leibwächter wählt jede Nacht mit „schütze NAME“ eine Person. Wird sie angegriffen, stirbt er an ihrer Stelle."
    prompt: "Vor wen stellst du dich heute Nacht? Schreib: schütze NAME."
    ask: "Du willst {target} mit deinem Leben schützen."
    chosen: "Du stellst dich vor {target}."
    deed: "{player} stellte sich vor {target}"
  roleblocker:
    name: Störenfried
    a: der Störenfried
    card: "Du bist der Störenfried. Jede Nacht kannst du eine Person am Handeln hindern: blockiere NAME."
    help: "Der Störenfried hindert jede Nacht mit „blockiere NAME“ eine Person am Handeln. Trifft es den Wolf, der loszieht, fällt der Angriff aus."
    prompt: "Wen hältst du heute Nacht auf? Schreib: blockiere NAME."
    ask: "Du willst {target} blockieren."
    chosen: "Du hältst {target} heute Nacht auf."
    deed: "{player} blockierte {target}"
  jailkeeper:
    name: Kerkermeister
    a: der Kerkermeister
    card: "Du bist der Kerkermeister. Wer nachts bei dir einsitzt, ist sicher, kann aber nichts tun: verhafte NAME."
    help: "Der Kerkermeister sperrt jede Nacht mit „verhafte NAME“ eine Person ein. Sie ist vor Angriffen sicher, kann aber selbst nichts ausrichten."
    prompt: "Wen sperrst du heute Nacht ein? Schreib: verhafte NAME."
    ask: "Du willst {target} einsperren."
    chosen: "{target} verbringt die Nacht im Kerker."
    deed: "{player} sperrte {target} ein"
  vigilante:
    name: Rächer
    a: der Rächer
    card: "Du bist der Rächer. Jede Nacht kannst du eine Person angreifen: töte NAME (oder passe)."
    help: "Der Rächer gehört zum Dorf und darf jede Nacht mit „töte NAME“ eine Person angreifen."
    prompt: "Ziehst du heute Nacht los? Schreib „töte NAME“ oder „passe“."
    ask: "Du willst {target} angreifen."
    chosen: "Heute Nacht nimmst du dir {target} vor."
    deed: "{player} griff {target} an"
  witch:
    name: Hexe
    a: die Hexe
    card: "Du bist die Hexe. Du hast nachts je einen Trank: „heile NAME“ schützt, „vergifte NAME“ tötet."
    help: "Die Hexe hat zwei Tränke für je eine Nacht: „heile NAME“ schützt eine Person vor Angriffen, auch die Hexe selbst, und „vergifte NAME“ tötet. Mit „fertig“ hebt sie einen für später auf."
    heal:
      prompt: "Du hast noch deinen Heiltrank: heile NAME (oder passe)."
      ask: "Du willst {target} deinen Heiltrank geben."
      chosen: "{target} bekommt deinen Heiltrank."
      deed: "{player} heilte {target}"
    poison:
      prompt: "Du hast noch deinen Gifttrank: vergifte NAME (oder passe)."
      ask: "Du willst {target} vergiften."
      chosen: "{target} bekommt deinen Gifttrank."
      deed: "{player} vergiftete {target}"
  cupid:
    name: Amor
    a: Amor
    card: "Du bist Amor. Bestimme in Nacht 1 ein Liebespaar, das gemeinsam stirbt: verkupple NAME NAME."
    help: "Amor bestimmt in der ersten Nacht mit „verkupple NAME NAME“ ein Liebespaar und darf selbst dazugehören. Die Verliebten sterben gemeinsam. Stehen sie auf verschiedenen Seiten, gewinnen sie als die letzten beiden Überlebenden."
    prompt: "Wen treffen deine Pfeile? Schreib: verkupple NAME NAME."
    ask: "Du willst {target} und {second} verkuppeln."
    chosen: "Deine Pfeile treffen {target} und {second}."
    deed: "{player} verkuppelte {target} mit {second}"
  avenger:
    name: Jäger
    a: der Jäger
    card: "Du bist der Jäger. Stirbst du, reißt du dein Ziel mit in den Tod. Jederzeit: ziele NAME."
    help: "Der Jäger kann jederzeit mit „ziele NAME“ heimlich auf jemanden anlegen und das Ziel wechseln. Stirbt er, stirbt auch diese Person."
    prompt: "Wen nimmst du mit in den Tod? Schreib: ziele NAME."
    ask: "Du willst auf {target} zielen."
    chosen: "Du hast {target} im Visier."
    deed: "{player} zielte auf {target}"
  harlot:
    name: Kurtisane
    a: die Kurtisane
    card: "Du bist die Kurtisane. Auswärts bist du nachts sicher, nur nicht bei Wölfen und ihrem Opfer: besuche NAME."
    help: "Die Kurtisane kann mit „besuche NAME“ auswärts übernachten. Angriffe auf sie gehen dann ins Leere. Besucht sie aber einen Wolf oder das Opfer des Rudels, stirbt sie."
    prompt: "Bei wem übernachtest du heute? Schreib: besuche NAME."
    ask: "Du willst bei {target} übernachten."
    chosen: "Du verbringst die Nacht bei {target}."
    deed: "{player} übernachtete bei {target}"
  mason:
    name: Freimaurer
    a: ein Freimaurer
    card: "Du bist ein Freimaurer. Gibt es weitere, kennst du sie. Ihr gehört alle zum Dorf."
    help: "Ein Freimaurer gehört zum Dorf und kennt die anderen Freimaurer."
  mayor:
    name: Bürgermeister
    a: der Bürgermeister
    card: "Du bist der Bürgermeister. Zeigst du am Tag allen deine Karte, hast du zwei Stimmen: enthülle."
    help: "Der Bürgermeister kann tagsüber mit „enthülle“ allen seine Karte zeigen. Von da an zählt seine Stimme doppelt."
    ask: "Du willst allen deine Karte zeigen."
  prince:
    name: Prinz
    a: der Prinz
    card: "Du bist der Prinz. Beim ersten Urteil gegen dich wird deine Karte aufgedeckt, und du überlebst."
    help: "Der Prinz überlebt das erste Urteil gegen ihn, und alle sehen seine Karte. Danach wird es Nacht."
  blessed:
    name: Gesegneter
    a: der Gesegnete
    card: "Du bist der Gesegnete. Du überlebst den ersten nächtlichen Angriff, der dich töten würde."
    help: "Der Gesegnete überlebt den ersten nächtlichen Angriff, der tödlich wäre, und erfährt nichts davon."
  cursed:
    name: Verfluchter
    a: der Verfluchte
    card: "Du bist der Verfluchte. Du gehörst zum Dorf, aber wer dich prüft, sieht einen Werwolf."
    help: "Der Verfluchte gehört zum Dorf, aber Seherin und Polizist halten ihn für einen Werwolf."
  lycan:
    name: Lykanthrop
    a: der Lykanthrop
    card: "Du bist der Lykanthrop. Du gehörst zum Dorf, aber greift dich das Rudel an, wirst du zum Werwolf."
    help: "Der Lykanthrop gehört zum Dorf. Greift ihn das Rudel an, stirbt er nicht, sondern wird zum Werwolf."
  wild_child:
    name: Wildes Kind
    a: das Wilde Kind
    card: "Du bist das Wilde Kind. Stirbt dein Vorbild, wirst du zum Werwolf. In Nacht 1: erwähle NAME."
    help: "Das Wilde Kind sucht sich in der ersten Nacht mit „erwähle NAME“ ein Vorbild. Es gehört zum Dorf, bis das Vorbild stirbt, und wird dann zum Werwolf."
    prompt: "Wer soll dein Vorbild sein? Schreib: erwähle NAME."
    ask: "Du willst dir {target} zum Vorbild nehmen."
    chosen: "{target} ist dein Vorbild."
    deed: "{player} nahm sich {target} zum Vorbild"
  hag:
    name: Wolfshexe
    a: die Wolfshexe
    card: "Du bist die Wolfshexe, ein Wolf. Nachts: töte NAME. Außerdem hältst du jemanden auf: blockiere NAME."
    help: "Die Wolfshexe ist ein Wolf und kann außerdem jede Nacht mit „blockiere NAME“ eine Person am Handeln hindern."
    prompt: "Wen hältst du heute Nacht auf? Schreib: blockiere NAME."
    ask: "Du willst {target} blockieren."
    chosen: "Du hältst {target} heute Nacht auf."
    deed: "{player} blockierte {target}"
  werekitten:
    name: Werkätzchen
    a: das Werkätzchen
    card: "Du bist das Werkätzchen, ein Wolf, der als Dorfbewohner erscheint. Nachts: töte NAME."
    help: "Das Werkätzchen ist ein Wolf, den Seherin und Polizist für einen Dorfbewohner halten."
  minion:
    name: Günstling
    a: der Günstling
    card: "Du bist der Günstling. Du gewinnst mit den Wölfen, aber sie kennen dich nicht."
    help: "Der Günstling kennt die Wölfe und gewinnt mit ihnen. Er gehört aber nicht zum Rudel, und sie kennen ihn nicht."
  traitor:
    name: Verräter
    a: der Verräter
    card: "Du bist der Verräter. Du siegst mit den Wölfen, wirkst harmlos und wirst Wolf, wenn der letzte stirbt."
    help: "Der Verräter kennt die Wölfe und gewinnt mit ihnen, erscheint als Dorfbewohner und wird zum Werwolf, wenn das Rudel tot ist. Die Wölfe kennen ihn nicht."
  fool:
    name: Narr
    a: der Narr
    card: "Du bist der Narr. Wirst du gelyncht, gewinnst du allein. Mach dich verdächtig!"
    help: "Der Narr will gelyncht werden. Gelingt das, endet das Spiel, und er gewinnt allein."
  jester:
    name: Gaukler
    a: der Gaukler
    card: "Du bist der Gaukler. Wirst du gelyncht, gewinnst du mit, egal welche Seite siegt."
    help: "Der Gaukler will gelyncht werden. Das Spiel geht dann weiter, und er gewinnt mit, egal welche Seite siegt."
  drifter:
    name: Landstreicher
    a: der Landstreicher
    card: "Du bist der Landstreicher. Lebst du am Ende noch, gewinnst du mit, egal welche Seite siegt."
    help: "Der Landstreicher steht auf keiner Seite. Lebt er am Ende noch, gewinnt er mit."
  serial_killer:
    name: Serienmörder
    a: der Serienmörder
    card: "Du bist der Serienmörder. Das Rudel kann dir nichts tun. Du siegst unter den letzten zwei: töte NAME."
    help: "Der Serienmörder kann jede Nacht mit „töte NAME“ zuschlagen und übersteht die Angriffe des Rudels. Er gewinnt, wenn außer ihm höchstens eine Person übrig ist. Solange er lebt, gewinnt keine Seite."
    prompt: "Wer ist heute Nacht dran? Schreib „töte NAME“ oder „passe“."
    ask: "Du willst {target} töten."
    chosen: "Heute Nacht nimmst du dir {target} vor."
    deed: "{player} griff {target} an"
  sibling:
    name: Geschwisterkind
    a: ein Geschwisterkind
    card: "Mit dir verwandt und kein Wolf: {siblings}."
    help: "Geschwister kennen einander und wissen, dass sie keine Wölfe sind. Die Rollen der anderen kennen sie nicht."
  alpha:
    name: Leitwolf
    a: der Leitwolf
    card: "Als Leitwolf entscheidest du für das Rudel."
    help: "Der Leitwolf bestimmt das Opfer des Rudels, egal was die anderen Wölfe wählen."
  wizard:
    name: Wolfsmagier
    a: der Wolfsmagier
    card: "Als Wolfsmagier suchst du die Seherin: erspähe NAME."
    help: "Der Wolfsmagier ist ein Wolf, der außerdem jede Nacht mit „erspähe NAME“ erfährt, ob diese Person die Seherin ist."
    prompt: "Such die Seherin: erspähe NAME."
    ask: "Du willst {target} ausspähen."
    chosen: "Im Morgengrauen erfährst du, ob {target} die Seherin ist."
    deed: "{player} spähte {target} aus"
  fighter:
    name: Kampfwolf
    a: der Kampfwolf
    card: "Als Kampfwolf reißt du manche mit in den Tod."
    help: "Der Kampfwolf reißt einen Attentäter, Veteranen, Krieger oder Silberschützen, der ihn tötet, mit in den Tod."
  unseen:
    name: Tarnwolf
    a: der Tarnwolf
    card: "Als Tarnwolf täuschst du die Seherin einmal."
    help: "Der Tarnwolf erscheint als Dorfbewohner, wenn ihn zum ersten Mal eine Seherin ansieht."
  stealthy:
    name: Schleichwolf
    a: der Schleichwolf
    card: "Als Schleichwolf entgehst du dem Detektiv einmal."
    help: "Der Schleichwolf bleibt in der ersten Nacht verborgen, in der ein Detektiv ihn gesehen hätte."

# The cases of each role's `a`. The gender of an admin's own role is unknown, so `other` avoids it.
forms:
  akkusativ:
    other: "die Rolle {name}"
    nobody: niemanden
    wolf: einen Wolf
    not_wolf: keinen Wolf
    village: das Dorf
    wolves: die Wölfe
    lovers: das Liebespaar
    werewolf: einen Werwolf
    villager: einen Dorfbewohner
    seer: die Seherin
    investigator: den Detektiv
    guardian: den Beschützer
    assassin: den Attentäter
    warrior: den Krieger
    angel: den Schutzengel
    survivalist: den Veteranen
    silver_bullet: den Silberschützen
    doctor: den Arzt
    hunter: den Wolfsjäger
    cop: den Polizisten
    apprentice: den Seherlehrling
    tracker: den Fährtenleser
    lookout: den Nachtwächter
    bodyguard: den Leibwächter
    roleblocker: den Störenfried
    jailkeeper: den Kerkermeister
    vigilante: den Rächer
    witch: die Hexe
    cupid: Amor
    avenger: den Jäger
    harlot: die Kurtisane
    mason: einen Freimaurer
    mayor: den Bürgermeister
    prince: den Prinzen
    blessed: den Gesegneten
    cursed: den Verfluchten
    lycan: den Lykanthropen
    wild_child: das Wilde Kind
    hag: die Wolfshexe
    werekitten: das Werkätzchen
    minion: den Günstling
    traitor: den Verräter
    fool: den Narren
    jester: den Gaukler
    drifter: den Landstreicher
    serial_killer: den Serienmörder
    sibling: ein Geschwisterkind
    alpha: den Leitwolf
    wizard: den Wolfsmagier
    fighter: den Kampfwolf
    unseen: den Tarnwolf
    stealthy: den Schleichwolf
  dativ:
    other: "der Rolle {name}"
    nobody: niemandem
    wolf: einem Wolf
    not_wolf: keinem Wolf
    village: dem Dorf
    wolves: den Wölfen
    lovers: dem Liebespaar
    werewolf: einem Werwolf
    villager: einem Dorfbewohner
    seer: der Seherin
    investigator: dem Detektiv
    guardian: dem Beschützer
    assassin: dem Attentäter
    warrior: dem Krieger
    angel: dem Schutzengel
    survivalist: dem Veteranen
    silver_bullet: dem Silberschützen
    doctor: dem Arzt
    hunter: dem Wolfsjäger
    cop: dem Polizisten
    apprentice: dem Seherlehrling
    tracker: dem Fährtenleser
    lookout: dem Nachtwächter
    bodyguard: dem Leibwächter
    roleblocker: dem Störenfried
    jailkeeper: dem Kerkermeister
    vigilante: dem Rächer
    witch: der Hexe
    cupid: Amor
    avenger: dem Jäger
    harlot: der Kurtisane
    mason: einem Freimaurer
    mayor: dem Bürgermeister
    prince: dem Prinzen
    blessed: dem Gesegneten
    cursed: dem Verfluchten
    lycan: dem Lykanthropen
    wild_child: dem Wilden Kind
    hag: der Wolfshexe
    werekitten: dem Werkätzchen
    minion: dem Günstling
    traitor: dem Verräter
    fool: dem Narren
    jester: dem Gaukler
    drifter: dem Landstreicher
    serial_killer: dem Serienmörder
    sibling: einem Geschwisterkind
    alpha: dem Leitwolf
    wizard: dem Wolfsmagier
    fighter: dem Kampfwolf
    unseen: dem Tarnwolf
    stealthy: dem Schleichwolf
  genitiv:
    other: "der Rolle {name}"
    werewolf: eines Werwolfs
    villager: eines Dorfbewohners
    seer: der Seherin
    investigator: des Detektivs
    guardian: des Beschützers
    assassin: des Attentäters
    warrior: des Kriegers
    angel: des Schutzengels
    survivalist: des Veteranen
    silver_bullet: des Silberschützen
    doctor: des Arztes
    hunter: des Wolfsjägers
    cop: des Polizisten
    apprentice: des Seherlehrlings
    tracker: des Fährtenlesers
    lookout: des Nachtwächters
    bodyguard: des Leibwächters
    roleblocker: des Störenfrieds
    jailkeeper: des Kerkermeisters
    vigilante: des Rächers
    witch: der Hexe
    cupid: von Amor
    avenger: des Jägers
    harlot: der Kurtisane
    mason: eines Freimaurers
    mayor: des Bürgermeisters
    prince: des Prinzen
    blessed: des Gesegneten
    cursed: des Verfluchten
    lycan: des Lykanthropen
    wild_child: des Wilden Kindes
    hag: der Wolfshexe
    werekitten: des Werkätzchens
    minion: des Günstlings
    traitor: des Verräters
    fool: des Narren
    jester: des Gauklers
    drifter: des Landstreichers
    serial_killer: des Serienmörders
    sibling: eines Geschwisterkindes
    alpha: des Leitwolfs
    wizard: des Wolfsmagiers
    fighter: des Kampfwolfs
    unseen: des Tarnwolfs
    stealthy: des Schleichwolfs

rulesets:
  balanced: "Für jede Rundengröße auf ein ausgeglichenes Spiel abgestimmt. Wer stirbt, deckt die Karte auf."
  basic: "Ein Wolf und keine Sonderrollen. Die meisten Stimmen entscheiden."
  blind: "Geheim gezogene Rollen, Wölfe mit Fähigkeiten. Von den Toten erfährt man nur: Wolf oder nicht."
  c9: "Sieben Personen, zwei Wölfe. Ob Polizist und Arzt dabei sind, entscheidet je ein Münzwurf."
  chaos: "Aus allen Rollen wird geheim, aber fair gezogen. Glaub niemandem."
  classic: "Der IRC-Klassiker. Je größer die Runde, desto mehr Rollen: von der Seherin bis zu den Einzelgängern."
  doctor: "Ein Wolf, ein Arzt und ein Wolfsjäger. Wer gelyncht wird, deckt nichts auf."
  aiwolf: "Das Spiel des AIWolf-Wettbewerbs, mit geheimen Stimmen und Toten, die nichts verraten."
  hollow: "Die Besetzung aus dem Kartenspiel, mit Seherin, Hexe, Jäger und Amor."
  matrix6: "Neun Personen, zwei Wölfe und eine von sechs Besetzungen, geheim ausgelost."
  pure: "Wölfe, eine Seherin und ein Beschützer. Wer stirbt, deckt die Karte auf."
  witch_hunt: "Zwei Karten werden verdeckt beiseitegelegt, vielleicht gibt es also gar keinen Wolf. Wagst du es, für Frieden zu stimmen?"
  lykos: "Das übliche Spiel von lykos, mit Schamanen, Dirne und Verräter."
  lykos_classic: "Die älteste Besetzung von lykos, mit Trunkenbold und Schütze. Enthaltungen gibt es nicht."
  lykos_random: "Ein Wolf, der tötet, und auf jedem anderen Platz irgendeine Rolle."
  aleatoire: "Totems, die töten oder schützen, ein Rachegeist und viel Glück."
  alpha: "Ein Alphawolf, dessen Biss verwandelt, Lykaner und ein Arzt, der sie heilt."
  charming: "Ein Flötenspieler gewinnt, wenn er alle verzaubert, bevor eine Seite siegt."
  evilvillage: "Fast das ganze Dorf dient den Wölfen, und ein paar Treue müssen heimlich jagen."
  foolish: "Wird der Narr gelyncht, endet das Spiel. Stimmt also mit Bedacht ab."
  guardian: "Solange ein Beschützer lebt, gewinnen die Wölfe nicht durch Überzahl."
  lycan: "Angegriffene Lykaner verstärken das Rudel, und Jäger lichten es."
  mad: "Ein verrückter Forscher reißt die Nachbarn mit, und jede Waffe hat eine Kugel."
  masquerade: "Wilde Kinder wechseln die Seite, und manche Rollen werden ausgelost."
  mudkip: "Es beginnt am Tag, ohne Enthaltungen, und bei Gleichstand hängen alle Meistgewählten."
  sleepy: "Ein kopfloser Reiter geht um, und der Tod des Priesters weckt Schlimmeres."
  noreveal: "Wer stirbt, deckt nichts auf, und die Mystiker zählen mit."
  drunkfire: "Fast alle haben eine Waffe, und viele sind betrunken."
  kaboom: "Verrückte Forscher, wechselnde Plätze und ein gesegneter Wolf."
  rapidfire: "Ein Tod löst den nächsten aus. Sterben alle, gewinnen alle."
  valentines: "Alle im Dorf verkuppeln, und eine Kette von Verliebten kann gewinnen."

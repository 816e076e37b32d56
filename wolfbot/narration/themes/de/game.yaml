words:
  and: und
  or: oder
  nobody: niemand
  wolf: ein Wolf
  not_wolf: kein Wolf
  report: "{target} ist {seen}"
  village: das Dorf
  wolves: die Wölfe
  abstain: Enthaltung
  peace: Frieden
  drawn: "{count} aus {among}"
  no_more_roles: nichts weiter
  lovers: das Liebespaar
  everyone: "alle"

announced:
  table: "Die Karten sind verteilt: {players} spielen mit, darunter {wolves:Wolf|Wölfe}."
  deck: "Die Karten sind verteilt: {players} spielen mit, im Stapel {wolves?war|waren} {wolves:Wolf|Wölfe}."
  roles: "Rollen: {roles.name}."
  no_roles: "Alle anderen sind einfache Dorfbewohner."
  traits: "Zusätzlich zu einer Rolle: {traits.name}."
  blind: "Geheim gezogen: {blind:Rolle|Rollen}."
  promised: "Sicher dabei: {promised}."
  secret: "Die Rollen des Dorfes sind geheim."
  out: "Verdeckt beiseitegelegt: {out:Karte|Karten}."
  drawn: "Geheim gezogen: {drawn}."
  one_of: "Eines davon, geheim ausgelost: {one_of}."
dealt:
  pack: "Dein Rudel (liest mit, was du mir sonst schreibst): {pack}."
  known: "Du kennst: {known}."
  wolves: "{wolves?Der Wolf ist|Die Wölfe sind} {wolves}."
night_fell:
  actors:
    - "Nacht {night} bricht an. Die Türen werden verriegelt, und im Wald regt sich etwas."
    - "Nacht {night}. Das Dorf schläft ein, die letzte Lampe erlischt."
    - "Nacht {night} senkt sich über das Dorf, und die Hunde hören nicht auf zu bellen."
    - "Nacht {night}. Der Mond steht hoch, und nicht alle liegen im Bett."
  everyone: "Antwortet mir alle privat."
asked: "Bist du sicher? (ja/nein)"
dropped: "Gut, dann nicht."
lapsed: "Du hast deine letzte Wahl nicht bestätigt, also zählt sie nicht."
suspicion:
  card: "Heute Nacht: verdacht NAME, oder passe."
  prompt: "Wen hältst du für einen Wolf? Antworte: verdacht NAME, oder passe."
  ask: "{target} verdächtigen?"
  chosen: "Du verdächtigst {target}. Am Ende zeigt sich, wer am besten geraten hat."
passed: "Du tust heute Nacht nichts."
finished: "Es bleibt dabei, und ich warte auf nichts weiter."
withdrawn: "Deine Wahl für heute Nacht ist zurückgenommen. Wähle neu oder schreib „passe“."
prompted:
  several: "Mit „fertig“ lässt du den Rest ungenutzt."
  drawn: "Heute Nacht für dich gezogen: {drawn.name}."
became: "Etwas hat sich verändert."
pack_chose:
  victim: "{player} will {target} töten."
  nobody: "{player} will niemanden töten."
  so_far: "Bisher: {choices}."
  deed: "{deed}."
pack_changed:
  joined: "{player} ist jetzt {role} und gehört zum Rudel."
  lost: "{player} gehört nicht mehr zum Rudel."
now_a_packmate: "{target} gehört jetzt zu euch. Wähle neu."
pack_withdrew: "{player} nimmt die Wahl zurück."
voided: "{target} ist nicht mehr da. Wähle neu."

dawned:
  deaths:
    - "Der Morgen graut, und ein Schrei gellt durchs Dorf."
    - "Das Dorf erwacht, aber nicht alle stehen auf."
    - "Es wird Tag, und die Totenglocke läutet."
  quiet:
    - "Der Morgen graut, und niemand ist gestorben."
    - "Das Dorf erwacht und zählt durch: Niemand ist gestorben."
    - "Es wird Tag, und ausnahmsweise ist niemand gestorben."

died:
  night: "{player} wird tot aufgefunden."
  unmasked: "{player} wurde aufgespürt, entlarvt und erlegt."
  lynched:
    - "{player} wird gelyncht."
    - "{player} wird an der alten Eiche gelyncht."
    - "{player} wird gelyncht und protestiert bis zuletzt."
  slain: "{player} bricht tot zusammen."
  avenged: "{player} wird mit in den Tod gerissen."
  backfired: "Die Flinte explodiert und tötet {player}."
  left: "{player} verlässt das Spiel und stirbt."
  absent: "{player} war zu lange weg und stirbt."
  idle: "{player} hat zwei Tage lang geschwiegen und stirbt."
  removed: "{player} wird aus dem Spiel genommen und stirbt."
  was_role: "{player} war {shown}."
  was_wolf: "{player} war ein Wolf."
  was_not_wolf: "{player} war kein Wolf."
vision:
  role: "Deine Vision wird klar: {target} ist {role}."
  sibling: "{target} hat Geschwister."
scrying:
  has_role: "Das Wasser zeigt es deutlich: {target} ist {role}."
  lacks_role: "Das Wasser bleibt dunkel: {target} ist nicht {role}."
watch:
  role: "Du hast {target} nachts am Werk gesehen: {target} ist {role}."
  idle: "{target} hat sich die ganze Nacht nicht gerührt."
  pack_named: "Das Rudel kam zum Haus, und einen Wolf hast du erkannt: {wolf}."
  pack_unnamed: "Das Rudel kam zum Haus, aber du hast niemanden erkannt."
  struck: "Auch {striker} hat das Haus angegriffen."
cold_trail: "Die Spur verliert sich: {target} ist kein Wolf."
checked:
  wolf: "Deine Prüfung ergibt: {target} ist ein Wolf."
  not_wolf: "Deine Prüfung ergibt: {target} ist kein Wolf."
tracked:
  visits: "Die Spur ist eindeutig: {target} war bei {visited}."
  none: "{target} hat niemanden besucht."
watched:
  visits: "Du hast gesehen, wie {visitors} zu {target} {visitors?kam|kamen}."
  none: "Sonst war niemand bei {target}."
blocked: "Dir ist etwas dazwischengekommen: Heute Nacht hast du nichts erfahren."
linked: "{players} sind ein Liebespaar. Ihr sterbt gemeinsam. Steht ihr auf verschiedenen Seiten, gewinnt ihr, wenn nur ihr beide übrig bleibt."
bound: "{players} sind ein Liebespaar. Stirbt eine Hälfte, so stirbt auch die andere."
revealed:
  to_all: "Die Karte wird aufgedeckt: {player} ist {role}!"
  to_you: "{player} zeigt dir eine Karte: {player} ist {role}."
weighted: "Von nun an hat {player} {votes:Stimme|Stimmen}."
day_began:
  sealed: "Tag {day}. Am Leben: {alive}. Beratet euch, dann privat an mich: stimme NAME. Die Stimmen werden gezeigt, sobald alle da sind."
  call: "Tag {day}. Am Leben: {alive}. Beratet euch, dann: !stimme NAME. Ein Urteil braucht {needed:Stimme|Stimmen}."
  peace: "Wer glaubt, dass es keinen Wolf gibt, stimmt für !frieden."
voted:
  player: "{player} wählt {choice}."
  abstain: "{player} enthält sich."
  peace: "{player} stimmt für Frieden."
retracted: "{player} zieht die Stimme zurück."
sealed: "{player} hat abgestimmt."
cast: "Deine Stimme: {choice}. Niemand sieht sie, bis alle da sind."
tied:
  again: "Gleichstand zwischen {players}. Stimmt alle noch einmal ab."
  lot: "Wieder Gleichstand, zwischen {players}. Das Los entscheidet."
last_move: "Mit letzter Kraft bleibt {player} noch ein Zug."
told:
  victim: "Das Rudel hat {target} gewählt."
verdict:
  guilty: "{player} wird von {voters} verurteilt."
  pause: "Der Strick wird geknüpft."
  last_chance: "Letzte Züge bitte privat an mich."
no_lynch:
  abstained: "Es enthalten sich genug: Heute wird niemand gelyncht."
  undecided: "Die Sonne geht ohne Urteil unter: Heute wird niemand gelyncht."
  saved: "Der Strick reißt! Die Hinrichtung fällt aus."
  already_dead: "Da ist niemand mehr, den man hängen könnte."
  survived: "Die Hinrichtung misslingt, und der Galgen bleibt leer."
charged: "{player} ist {role} und zieht das Schwert gegen {target}!"
struck: "{player} geht vor aller Augen auf {target} los!"
shot:
  fired: "{player} feuert eine Silberkugel auf {target} ab!"
  wounded: "{target} ist kein Wolf und nun verwundet: heute keine Stimme und keine Fähigkeit mehr."

ended:
  no_wolves: "Der letzte Wolf ist tot. Das Dorf gewinnt!"
  parity: "Das Rudel muss sich nicht mehr verstecken. Die Wölfe gewinnen!"
  all_dead: "Niemand ist mehr am Leben. Niemand gewinnt."
  true_peace: "Das Dorf schließt Frieden, und das zu Recht: Es gab nie einen Wolf. Das Dorf gewinnt!"
  false_peace: "Das Dorf schließt Frieden, und jemand bleckt die Zähne: Es gab doch einen Wolf. Die Wölfe gewinnen!"
  too_few: "Es gab nie einen Wolf, und das Dorf hat sich selbst ausgelöscht. Niemand gewinnt."
  calm: "Seit fünf Nächten ist niemand gestorben, und die Jagd wird abgeblasen. Niemand gewinnt."
  winners: "Glückwunsch an {winners}."
  toll: "{toll:Todesfall|Todesfälle} in {days:Tag|Tagen}."
  lovers: "Nur die beiden Verliebten sind übrig, und sie sind sich selbst genug. Das Liebespaar gewinnt!"
  last_alive: "Niemand stellt sich mehr in den Weg. Sieg für {role.akkusativ}!"
  wanted_the_rope: "Vom Galgen schallt Gelächter: Genau das war der Plan. Der Sieg geht allein an {role.akkusativ}!"
unveiled:
  best_guessers: "Nachts am besten geraten: {best_guessers}, mit {guessed:Treffer|Treffern}."
  wolves: "Wölfe: {wolves}."
  special: "Rollen: {special}."
  villagers: "Dorfbewohner: {villagers}."
  aside: "Beiseitegelegt: {aside.name}."
  turned: "Zu Beginn: {turned}."
  lovers: "Verliebt: {lovers}."
recounted:
  attack: "Nacht {night}: Das Rudel griff {victim} an."
  no_attack: "Nacht {night}: kein Angriff."
  deeds: "{deeds}."
  dead: "Tot: {dead}."
  blocked: "Blockiert: {blocked}."
  turned: "Verwandelt: {turned}."
foiled: "Etwas hat dich aufgehalten, und daraus wurde nichts."

among_teams:
  dealt:
    pack: "Deine Seite, die hier mitliest: {pack}."
  pack_changed:
    joined: "{player} gehört jetzt zu deiner Seite, als {role}."
    lost: "{player} ist nicht mehr im Chat deiner Seite."
  now_a_packmate: "Du kannst {target} nicht mehr wählen. Wähle neu."
  refused:
    not_a_packmate: "{target} ist auf deiner Seite. Wähle jemand anderen."
  ended:
    no_wolves: "Alle feindlichen Seiten sind besiegt. Der Sieg geht an {team.akkusativ}!"
    false_peace: "Der Frieden ist ausgerufen, und etwas lächelt. Der Sieg geht an {team.akkusativ}!"
  recounted:
    no_attack: "Nacht {night}."
  table:
    chat_wolves: "[Team] <{name}> {text}"
  network:
    room_wolves: "Der Channel deiner Seite: /join {room} {key}"

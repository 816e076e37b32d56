heard: "({player} {acts}.)"
acts:
  claim: "behauptet, {role} zu sein"
  found: "meldet {target} als {role.akkusativ}"
  accuse: "beschuldigt {target}"
  defend: "verteidigt {target}"
  why: "fragt {target} nach dem Grund"
  role: "fragt {target} nach der Rolle"
  suspect: "fragt {target} nach einem Verdacht"
  trust: "fragt {target}, wem zu glauben ist"
  findings: "fragt {target} nach Ergebnissen"
  defence: "verlangt von {target} eine Verteidigung"
  anyone_trust: "fragt alle, wem zu glauben ist"
  anyone: "fragt alle nach einem Verdacht"

claim_withdrawn: "{player} nimmt alle Behauptungen zurück."

days:
  final: "Endstand: {votes}"
  verdict: "Tag {day}: {name} wurde von {voters} verurteilt."
  no_verdict: "Tag {day}: kein Urteil."

cannot:
  only_talk: "Das habe ich nicht als Befehl verstanden und deshalb nichts getan. Wenn es einer sein soll, beginne mit !{command}. {hint}"
  only_a_name: "Ein Name allein bewirkt nichts. Schreib den Befehl davor. {hint}"
  not_a_plan: "Dein Computerpartner versteht nur, wen ihr wählen sollt, etwa „NAME?“ oder „nicht NAME“. Mit „hilfe“ bekommst du die Befehle. {hint}"
  really_leave: "Willst du wirklich deinen Platz aufgeben? Antworte mit !ja oder ignoriere das hier."
  start_as_it_is: "Hinter !start kommt nichts. Wähle vorher mit !variante NAME oder !auffüllen ZAHL."
  which_day: "Einen Tag {word} kann ich nicht zeigen. Versuch es mit !stimmen 1."
  which_game: "Ein Spiel {word} gibt es hier nicht."

typing:
  staying: "Du behältst deinen Platz."
  unused: "„{word}“ habe ich weggelassen. !hilfe {command} erklärt, was dazugehört."
  finders: "Der Befehl dafür heißt hier {verbs}, falls er auf deiner Karte steht."
  no_finders: "In dieser Variante erfährt keine Rolle etwas über andere."
  misheard: "(Falsch verstanden? !behaupte nichts)"
  no_vote_cast: "Das war nur gesagt, abgestimmt hast du noch nicht. Dafür schreibst du: !stimme {name}"

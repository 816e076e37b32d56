swap:
  offer: "Du kannst im Spiel in {channel} den Platz von {name} übernehmen, mit allem bisherigen Wissen. Antworte innerhalb von {time} mit ja oder nein."
  offered: "Ich habe deinen Platz {names} angeboten. Spiel weiter, bis ihn jemand übernimmt."
  offered_to_queue: "{name} ist nicht zurückgekommen. Die Warteliste hat {time} Zeit, den Platz zu übernehmen."
  declined: "{name} möchte den Platz nicht."
  you_declined: "Du hast den Platz abgelehnt."
  done: "{substitute} übernimmt den Platz von {name}."
  welcome: "Der Platz gehört dir. Das ist bisher passiert:"
  night: "Nacht {number}:"
  day: "Tag {number}:"
  computer_words: "computer bot cpu rechner ki"

spectate:
  hint: "Schreib „zuschauen“, um mit den Toten zuzusehen."
  welcome: "Du schaust mit den Toten zu und kannst in diesem Spiel keinen Platz mehr übernehmen. Was du mir jetzt schreibst, erreicht sie. Mit „aussteigen“ hörst du auf."
  arrived: "{name} schaut zu und hört die Toten."
  left: "Du schaust nicht mehr zu."

cannot:
  swap_no_seat: "Nur wer noch lebt, kann einen Platz weitergeben. Wenn du einen möchtest, setz dich auf die Warteliste: !mitspielen. Deinen eigenen Platz bekommst du von selbst zurück, sobald ich dich erkenne."
  swap_with_whom: "Sag, wer deinen Platz bekommen soll: !tausch NICK oder !tausch computer."
  swap_nobody: "In {channel} heißt niemand „{word}“. Gib den ganzen Nick an."
  swap_insider: "{name} hat in diesem Spiel schon mitgespielt oder zugeschaut oder hat dieselbe Adresse wie jemand, auf den das zutrifft."
  swap_barred: "{name} kann gerade keinen Platz übernehmen."
  swap_last_person: "Du bist der letzte Mensch in diesem Spiel, also muss es für niemanden weitergehen. Beende es mit !aussteigen."
  not_away: "{name} ist da und kann den Platz selbst weitergeben."
  offer_gone: "Dieser Platz ist nicht mehr zu haben."
  no_spectators: "In diesem Channel ist das Zuschauen abgeschaltet."
  watching_already: "Du hörst die Toten schon."
  not_watching: "Du schaust gar nicht zu."
  player_cannot_watch: "Wer noch lebt, kann nicht mit den Toten zuschauen, und auch sonst niemand mit derselben Adresse."

help:
  swap: "!tausch NICK bietet deinen Platz mit allem Wissen jemandem an, der nicht mitspielt und mit ja antwortet. !tausch computer gibt ihn einem Computer, !tausch allein bietet ihn der Warteliste an. Das Ergebnis zählt trotzdem für dich."
  spectate: "!zuschauen lässt dich in den Chat der Toten, wenn der Channel das erlaubt. In diesem Spiel kannst du dann keinen Platz mehr übernehmen."

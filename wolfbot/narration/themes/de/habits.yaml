lobby:
  start_retracted: "{name} ist doch noch nicht bereit."

cannot:
  nothing_to_retract: "Du hast weder !start getippt noch für eine Variante gestimmt. Es gibt nichts zurückzunehmen."
  habit:
    side_chats: "Die geheimen Chats sind immer an. Was du mir privat schreibst, erreicht deine Partner, falls deine Karte welche nennt, oder nach deinem Tod die anderen Toten."
    watch_only_the_dead: "Zuschauen kann man nur im Chat der Toten: !zuschauen."
    role_stats: "Für Rollen führe ich keine Summen. !statistik NICK zeigt die Ergebnisse einer Person nach Rollen, !statistik VARIANTE die einer Variante."
    preferences: "Hier gibt es nichts einzustellen. Ich antworte mit privaten Nachrichten, und deine Bilanz steht unter dem Nick, mit dem du zuletzt gespielt hast: !statistik."
    force_start: "Soll es schneller gehen, tippt ein Admin !überspringen und dann !start. Über die Variante wird abgestimmt: !variante NAME."
    force_player: "Hier kann kein Admin für andere handeln oder die Geheimnisse eines laufenden Spiels sehen. Siehe !hilfe admin."
    warning_points: "Verwarnungen haben hier keine Punkte. Admins nutzen !verwarne NAME DAUER GRUND, !entwarne NAME und !verwarnungen NAME, zum Aussetzen !sperre NAME DAUER oder !entsperre NAME."
    restart: "!abschalten beendet mich, sobald die laufenden Spiele vorbei sind. Wird stattdessen mein Prozess neu gestartet, gehen sie weiter."
    no_such_role: "Eine Rolle „{name}“ gibt es hier nicht. !hilfe rollen nennt alle, die es gibt."

newcomer:
  join: "Zum Mitspielen tippe !mitspielen, mit dem Zeichen davor."
  rules: "Hier läuft ein Spiel mit geheimen Rollen, und ich leite es. !hilfe regeln erklärt es, und mit !mitspielen nimmst du Platz."

admin:
  banned: "{name} ist gesperrt und darf nicht mitspielen."
  unbanned: "{name} darf wieder mitspielen."
  bans: "Gesperrt: {names}."
  skipped: "Ein Admin hat die Uhr vorgestellt."
  reloaded: "{rulesets:Variante|Varianten} und {themes:Thema|Themen} neu geladen, gültig ab dem nächsten Spiel."
  no_longer: "In der neuen Konfiguration stehst du nicht mehr als Admin. Falls das ein Versehen ist, korrigiere sie und schick meinem Prozess SIGHUP."
  needs_restart: "Diese Änderungen brauchen einen Neustart: {names}."
  stopping: "Es beginnt kein neues Spiel mehr, und nach den laufenden Spielen schalte ich mich ab. Rückgängig mit: !abschalten aus."
  staying: "Ich bleibe, und es kann wieder gespielt werden."

about:
  version: "Ich bin {program} {version}."
  admins: "Anwesende Admins: {names}."
  no_admins: "Gerade ist kein Admin da."
  health: "Laufzeit {uptime}, Lag {lag} s, {lines:Zeile|Zeilen} in der Warteschlange, {games:laufendes Spiel|laufende Spiele}, {lobbies:offene Lobby|offene Lobbys}."
  action: "{date}, {name} in {channel}: {command}"
  no_actions: "Bisher hat kein Admin etwas getan."

help:
  version: "!version zeigt, welche Version des Bots hier läuft."
  admins: "!admins nennt die anwesenden Admins."
  health: "!zustand (Admins) zeigt Laufzeit, Lag, ungesendete Zeilen und Spiele."
  log: "!protokoll (Admins) zeigt die letzten zehn Eingriffe von Admins."
  shutdown: "!abschalten (Admins) beendet den Bot nach den laufenden Spielen. !abschalten aus nimmt das zurück."

topic:
  idle: "Lust auf Werwolf? Schreib !mitspielen"
  lobby: "Gleich geht es los: Schreib !mitspielen"
  game: "Ein Spiel läuft: Fürs nächste schreib dem Bot privat „mitspielen“"

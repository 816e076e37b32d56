options:
  "on": "an, ein"
  "off": "aus, abbrechen"
  later: "später, danach, nachher"

  reveal: aufdecken
  role: rolle
  side: seite
  announce: ansage
  roles: rollen
  assured: sichere, sicher
  wolves: wölfe
  theme: thema
  confirm: nachfrage

  day: tag
  night: nacht

  commands: "befehle, mir"
  rules: regeln
  admin: admin
  now: "jetzt"
  talk: "reden, gespräch"
  card: "karte, karten"
  finding: "ergebnis, ergebnisse"
  lobby: "lobby"

  all: "gesamt, alle"
  month: monat
  computers: computer

  weeks: "Wo, w, woche, wochen"
  days: "Tg, t, d, tag, tage"
  hours: "Std, h, stunde, stunden"
  minutes: "Min, m, minute, minuten"
  seconds: "Sek, s, sekunde, sekunden"

times:
  amount: "{count} {unit}"
  day: "{day}.{month}.{year}"
  date: "{day} um {time} UTC"

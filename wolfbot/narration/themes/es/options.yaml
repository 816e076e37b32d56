options:
  "on": "sí, activar"
  "off": "no, desactivar, cancelar"
  later: "luego, después, cuando"

  reveal: revelar
  role: rol
  side: bando
  announce: anunciar
  roles: roles
  assured: seguros
  wolves: lobos
  theme: tema
  confirm: confirmar

  day: día
  night: noche

  commands: "comandos, órdenes"
  rules: reglas
  admin: "admin, administración"
  now: "ahora"
  talk: "hablar, charla"
  card: "carta, cartas"
  finding: "hallazgo, hallazgos, resultado, resultados"
  lobby: "sala"

  all: "todo, siempre"
  month: mes
  computers: "bots, bot"

  weeks: "sem, semana, semanas"
  days: "d, día, días"
  hours: "h, hora, horas"
  minutes: "min, m, minuto, minutos"
  seconds: "s, seg, segundo, segundos"

times:
  amount: "{count} {unit}"
  day: "{day}/{month}/{year}"
  date: "{day} a las {time} UTC"

# The fixed words that follow a command. Each line lists words, parted by commas: all are understood,
# and the first is shown. Case and accents do not matter, and the key itself always works.
options:
  "on": "on"
  "off": "off, cancel"
  later: "later, after, when, once"  # !stop later

  # !set
  reveal: reveal
  role: role
  side: side
  announce: announce
  roles: roles
  assured: assured
  wolves: wolves
  theme: theme
  confirm: confirm

  # !set and !help
  day: day
  night: night

  # !help
  commands: "commands, me"
  rules: rules
  admin: admin
  now: "now"
  talk: "talk, chat, talking"
  card: "card, cards"
  finding: "finding, findings"
  lobby: "lobby"

  # !top
  all: all
  month: month
  computers: computers

  # Lengths of time, as in "!ban NICK 12h".
  weeks: "w, week"
  days: "d, day"
  hours: "h, hour"
  minutes: "m, min, minute"
  seconds: "s, sec, second"

times:
  amount: "{count}{unit}"
  day: "{year}-{month}-{day}"
  date: "{day} {time} UTC"

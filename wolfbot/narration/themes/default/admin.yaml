admin:
  banned: "{name} is banned from playing."
  unbanned: "{name} may play again."
  bans: "Banned: {names}."
  skipped: "An admin has moved the clock on."
  reloaded: "Reloaded {rulesets:ruleset|rulesets} and {themes:theme|themes}, for the next game."

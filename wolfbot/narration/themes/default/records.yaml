stats:
  none: "{name} has no finished game yet."
  player: "{name} won {wins} of {games:game|games}: {sides}. By role: {roles}."
  side: "{wins}/{games} with {side}"
  ruleset: "{name}, wins for village/wolves/nobody by table size: {sizes}."
  with_computers: "With computer players: {record}"

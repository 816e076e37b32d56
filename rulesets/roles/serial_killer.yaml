# Kills each night, survives the pack, and wins by being the last.
team: alone
wins: last
abilities:
  - {verb: kill, do: kill}
  - {when: attacked, do: survive}

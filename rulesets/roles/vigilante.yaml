# May attack one player each night.
abilities:
  - {verb: kill, do: kill}

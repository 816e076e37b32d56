# Has two potions, and may use both on one night.
abilities:
  - {verb: heal, uses: 1, self: true, do: protect}
  - {verb: poison, uses: 1, do: kill}

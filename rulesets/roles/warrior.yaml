# Kills once, in the open, from the second day.
abilities:
  - {verb: kill, when: [day, gallows], from: 2, uses: 1, spares: siblings, do: charge}

# Stays awake for one night, and kills whoever attacks him.
abilities:
  - {verb: awake, targets: 0, uses: 1, do: ambush}

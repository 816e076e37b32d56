# Spends the night at another's house, which is safe unless a wolf lives or calls there.
abilities:
  - {verb: visit, do: stay}

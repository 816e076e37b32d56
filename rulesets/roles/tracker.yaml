# Learns whom a player visits.
abilities:
  - {verb: track, do: track}

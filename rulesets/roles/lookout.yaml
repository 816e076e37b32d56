# Learns who visits a player.
abilities:
  - {verb: watch, do: watch}

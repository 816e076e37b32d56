# Learns each night whether a player seems a wolf.
abilities:
  - {verb: check, do: {inspect: side}}

# Learns one player's role each night.
abilities:
  - {verb: see, aliases: [scan], do: {inspect: role}}

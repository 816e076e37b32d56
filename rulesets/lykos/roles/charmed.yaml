# Knows who else is charmed.
status: true
secret: true
until: end
abilities:
  - {when: gained, do: {tell: charmed, as: charmed, say: "A piper's tune has charmed these players: {names}.", with: {names: charmed}}}

# The holder counts as voting for everyone else who has a vote against him.
extends: totem
ballot: all

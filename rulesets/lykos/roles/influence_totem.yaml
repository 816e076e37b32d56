# The holder's vote counts twice, in secret.
extends: totem
votes: 2

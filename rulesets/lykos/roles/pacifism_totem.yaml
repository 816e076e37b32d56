# The holder counts as abstaining.
extends: totem
ballot: abstain

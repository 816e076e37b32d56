# Misses.
extends: bullet
abilities: [{when: gained, do: {tell: all, as: missed, say: "The shot goes wide."}}]

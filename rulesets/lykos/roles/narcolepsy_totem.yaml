# The holder sleeps through the next day.
extends: totem
abilities: [{when: gained, do: {give: sidelined}}]

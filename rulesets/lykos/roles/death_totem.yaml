# Its giver attacks the holder that same night.
extends: totem
from: now
until: dawn
abilities: [{when: gained, do: {attack: self, by: giver}}]

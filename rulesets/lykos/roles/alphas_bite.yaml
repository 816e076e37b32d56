# The alpha has spent the bite only if its victim lives as a wolf.
extends: lycanthropy_totem
from: now
until: dusk
abilities: [{when: morning, needs: pack, do: {give: sated, to: giver}}]

extends: lycanthropy_totem
from: now
abilities: [{when: attacked, rank: 60, if: saved, do: {give: sated, to: giver}}]

# A wolf who survives his first lynch, and any bullet.
extends: wolf
abilities: [{when: lynched, rank: 30, uses: 1, do: [survive, reveal]}]

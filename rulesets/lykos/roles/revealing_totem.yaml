extends: totem
abilities: [{when: lynched, rank: 10, do: [survive, reveal]}]

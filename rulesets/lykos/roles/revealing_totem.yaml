# If convicted, the holder lives, and everyone learns his role.
extends: totem
abilities: [{when: lynched, rank: 10, do: [survive, reveal]}]

# Seems a wolf, and attacks his neighbours as he dies.
tags: ominous
seems: wolf
abilities: [{when: died, do: {attack: neighbours}}]

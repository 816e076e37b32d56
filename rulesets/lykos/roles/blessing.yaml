# Stops one attack, and nobody hears of it.
extends: ward
abilities: [{when: struck, rank: 10, uses: 1, unless: [saved, {self: laid_bare}], do: survive}]

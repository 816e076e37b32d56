status: true
secret: true
from: morning
until: [dusk, givers_death]
abilities: [{when: gained, do: {give: cursed_villager}}]

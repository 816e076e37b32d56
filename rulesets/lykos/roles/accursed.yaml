# Is cursed from the morning on, if the warlock lives to see it.
status: true
secret: true
from: morning
until: [dusk, givers_death]
abilities: [{when: gained, unless: wolfchat, do: {give: cursed_villager}}]

status: true
from: morning
until: dusk
silenced: true
abilities: [{when: gained, do: [{give: wounded}, {give: diseased}]}]

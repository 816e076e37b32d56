status: true
secret: true
until: dawn
abilities:
  - {when: struck, rank: 40, if: {all: [{how: bite}, {not: {self: drained}}]}, do: [survive, {give: drained}, {give: narcolepsy_totem}]}

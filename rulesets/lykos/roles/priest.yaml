# Blesses one player, and can lay a ghost for a night at the price of the day's vote.
tags: [safe, innocent]
abilities:
  - {verb: bless, when: day, uses: 1, do: {give: blessed_villager}}
  - {verb: consecrate, when: day, only: dead, do: [{give: consecrated}, {give: sidelined, to: self}]}

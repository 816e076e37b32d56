# Strikes once, by night, and dies if he meets the pack there.
seems: villager
abilities:
  - {verb: kill, uses: 1, spares: siblings, do: [kill, {kill: self, if: victim}]}

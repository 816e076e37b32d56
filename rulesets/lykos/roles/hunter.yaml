# May attack on one night of the game.
tags: [safe, deadly]
abilities: [{verb: kill, uses: 1, do: attack}]

# May attack on one night of the game.
tags: [safe, armed]
abilities: [{verb: kill, uses: 1, do: attack}]

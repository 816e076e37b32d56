# Wins once everyone else is charmed.
team: alone
tags: [nocturnal, stealer]
seems: plain
abilities: [{verb: charm, targets: 1-2, spares: charmed, do: {give: charmed, unless: piper}}]
endings:
  piper: {rank: 31, if: {all: [alive, {none: {not: [piper, charmed]}}]}}

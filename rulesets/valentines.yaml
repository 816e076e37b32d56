description: Every villager is a matchmaker, and one chain of lovers can win.
extends: lykos/table.yaml
words: [lykos, valentines]
timers: {night: 150}
endings:
  one_chain:
    rank: 10
    if: {all: [{some: beloved}, {none: {not: {linked: beloved, to: {random: anyone}}}}]}
    winner: lovers
    winners: alive
setups:
  - players: 8
    wolves: 2
    roles: [6x matchmaker]
  - players: 9
    wolves: 2
    roles: [7x matchmaker]
  - players: 10
    wolves: 2
    roles: [8x matchmaker]
  - players: 11
    wolves: 2
    roles: [9x matchmaker]
  - players: 12
    wolves: 2
    roles: [monster, 9x matchmaker]
  - players: 13
    wolves: 3
    roles: [monster, 9x matchmaker]
  - players: 14
    wolves: 3
    roles: [monster, 10x matchmaker]
  - players: 15
    wolves: 3
    roles: [monster, 11x matchmaker]
  - players: 16
    wolves: 3
    roles: [monster, 12x matchmaker]
  - players: 17
    wolves: 4
    roles: [monster, 12x matchmaker]
  - players: 18
    wolves: 4
    roles: [monster, mad_scientist, 12x matchmaker]
  - players: 19
    wolves: 4
    roles: [monster, mad_scientist, 13x matchmaker]
  - players: 20
    wolves: 4
    roles: [monster, mad_scientist, 14x matchmaker]
  - players: 21
    wolves: 5
    roles: [monster, mad_scientist, 14x matchmaker]
  - players: 22
    wolves: 5
    roles: [monster, mad_scientist, 15x matchmaker]
  - players: 23
    wolves: 5
    roles: [monster, mad_scientist, 16x matchmaker]
  - players: 24
    wolves: 6
    roles: [monster, mad_scientist, 16x matchmaker]

description: Most of the village serves the wolves, and a loyal few must hunt in secret.
extends: lykos/table.yaml
words: [lykos, evilvillage]
rules: {abstain: never}
stock: {plain: cultist}
endings:
  standoff: {rank: 4, if: {none: [killer, village]}, winner: nobody}
  no_wolves: {rank: 6, if: {none: killer}, winner: village}
  parity: {rank: 7, if: {none: village}, winner: wolves}
  cult_outnumbered:
    rank: 8
    if: [{none: cultist}, {count: village, least: {half: {not: absent}}}]
    winner: village
setups:
  - players: 6-7
    wolves: 1
    roles: [hunter]
  - players: 8-9
    wolves: 1
    roles: [hunter, seer]
  - players: 10-11
    wolves: 1
    roles: [hunter, seer, minion, guardian_angel]
  - players: 12-14
    wolves: 1
    roles: [hunter, seer, minion, guardian_angel, shaman]
  - players: 15-18
    wolves: 2
    roles: [2x hunter, seer, minion, guardian_angel, shaman]

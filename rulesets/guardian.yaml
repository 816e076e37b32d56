description: The wolves cannot win by numbers while a guardian lives.
extends: lykos/table.yaml
words: [lykos, guardian]
rules: {abstain: free}
endings:
  # These come before any that a role brings.
  no_wolves: {rank: 12, if: {none: killer}, winner: village}
  parity:
    rank: 11
    winner: wolves
    if:
      - all:
          - {none: [guardian_angel, bodyguard]}
          - {count: {all: [counted, {not: absent}]}, least: {half: {not: absent}}}
      - all:
          - {none: {not: [counted, guardian_angel, bodyguard, absent]}}
          - {count: counted, least: [guardian_angel, bodyguard], most: [guardian_angel, bodyguard]}
pools:
  shaman_totems: [death_totem, silence_totem, 2x revealing_totem, 2x influence_totem, luck_totem,
    retribution_totem, 2x misdirection_totem]
setups:
  - players: 7
    wolves: 1
    pack: [werekitten]
    roles: [cultist, seer, guardian_angel]
    traits: [2x cursed_villager]
  - players: 8-9
    wolves: 2
    pack: [werekitten]
    roles: [seer, guardian_angel, village_drunk]
    traits: [2x cursed_villager]
  - players: 10-11
    wolves: 3
    pack: [werekitten, werecrow]
    roles: [seer, guardian_angel, village_drunk, shaman]
    traits: [2x cursed_villager]
  - players: 12
    wolves: 4
    pack: [werekitten, werecrow, alpha_wolf]
    roles: [seer, 2x guardian_angel, village_drunk, shaman]
    traits: [3x cursed_villager]
  - players: 13-14
    wolves: 4
    pack: [werekitten, werecrow, alpha_wolf]
    roles: [seer, 2x guardian_angel, village_drunk, shaman, jester]
    traits: [3x cursed_villager, gunner]
  - players: 15-16
    wolves: 5
    pack: [werekitten, werecrow, alpha_wolf]
    roles: [seer, 2x guardian_angel, village_drunk, shaman, jester, bodyguard]
    traits: [3x cursed_villager, gunner]
  - players: 17-18
    wolves: 5
    pack: [werekitten, werecrow, alpha_wolf]
    roles: [seer, 2x guardian_angel, village_drunk, shaman, jester, bodyguard, amnesiac, demoniac]
    traits: [3x cursed_villager, gunner]
  - players: 19-20
    wolves: 6
    pack: [werekitten, werecrow, alpha_wolf, wolf_gunner]
    roles: [seer, 2x guardian_angel, village_drunk, shaman, jester, bodyguard, amnesiac, demoniac,
      investigator]
    traits: [3x cursed_villager, gunner]
  - players: 21
    wolves: 6
    pack: [werekitten, werecrow, alpha_wolf, wolf_gunner]
    roles: [seer, 2x guardian_angel, village_drunk, shaman, jester, bodyguard, 2x amnesiac, demoniac,
      investigator]
    traits: [3x cursed_villager, gunner]
  - players: 22
    wolves: 6
    pack: [werekitten, werecrow, alpha_wolf, wolf_gunner]
    roles: [seer, 2x guardian_angel, village_drunk, shaman, jester, bodyguard, 2x amnesiac, demoniac,
      investigator, minion]
    traits: [3x cursed_villager, gunner]
  - players: 23-24
    wolves: 6
    pack: [werekitten, werecrow, alpha_wolf, wolf_gunner]
    roles: [seer, 2x guardian_angel, village_drunk, shaman, jester, bodyguard, 2x amnesiac, demoniac,
      investigator, minion, vigilante]
    traits: [3x cursed_villager, gunner]

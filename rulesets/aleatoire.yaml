description: Totems that kill or shield, a vengeful ghost, and a good deal of luck.
extends: lykos/table.yaml
pools:
  shaman_totems: [4x death_totem, 8x protection_totem, 2x silence_totem, desperation_totem, pestilence_totem,
    4x retribution_totem]
setups:
  - players: 8
    wolves: 1
    roles: [traitor, seer, shaman]
    traits: [2x cursed_villager]
  - players: 9
    wolves: 1
    roles: [traitor, seer, shaman, vengeful_ghost]
    traits: [2x cursed_villager]
  - players: 10-11
    wolves: 2
    roles: [traitor, seer, shaman, vengeful_ghost]
    traits: [2x cursed_villager, gunner]
  - players: 12
    wolves: 2
    roles: [traitor, seer, shaman, vengeful_ghost, hag, guardian_angel, amnesiac]
    traits: [2x cursed_villager, gunner]
  - players: 13
    wolves: 2
    roles: [traitor, seer, shaman, vengeful_ghost, hag, guardian_angel, amnesiac]
    traits: [2x cursed_villager, gunner, assassin]
  - players: 14
    wolves: 2
    roles: [traitor, seer, shaman, vengeful_ghost, hag, guardian_angel, amnesiac, turncoat]
    traits: [2x cursed_villager, gunner, assassin]
  - players: 15-16
    wolves: 3
    pack: [werecrow]
    roles: [traitor, seer, shaman, vengeful_ghost, hag, guardian_angel, amnesiac, turncoat, augur]
    traits: [2x cursed_villager, gunner, assassin, mayor]
  - players: 17
    wolves: 4
    pack: [werecrow]
    roles: [traitor, seer, shaman, vengeful_ghost, hag, guardian_angel, amnesiac, turncoat, augur, hunter]
    traits: [2x cursed_villager, gunner, assassin, mayor]
  - players: 18-19
    wolves: 4
    pack: [werecrow]
    roles: [traitor, seer, shaman, 2x vengeful_ghost, hag, guardian_angel, amnesiac, turncoat, augur, hunter]
    traits: [2x cursed_villager, gunner, assassin, mayor]
  - players: 20-21
    wolves: 5
    pack: [werecrow, wolf_cub]
    roles: [traitor, seer, shaman, 2x vengeful_ghost, hag, guardian_angel, amnesiac, turncoat, augur, hunter,
      time_lord]
    traits: [2x cursed_villager, gunner, assassin, mayor]
  - players: 22-24
    wolves: 5
    pack: [werecrow, wolf_cub]
    roles: [traitor, seer, shaman, 2x vengeful_ghost, hag, guardian_angel, amnesiac, turncoat, augur, hunter,
      time_lord, sorcerer]
    traits: [2x cursed_villager, gunner, 2x assassin, mayor]

description: lykos's usual game, with shamans, a harlot and a traitor.
extends: lykos/table.yaml
pools:
  gunner_or_sharpshooter: [4x gunner, sharpshooter]
setups:
  - players: 6
    wolves: 1
    roles: [seer]
    traits: [cursed_villager]
  - players: 7
    wolves: 1
    roles: [seer, cultist, shaman]
    traits: [cursed_villager]
  - players: 8
    wolves: 1
    roles: [seer, shaman, harlot, traitor]
    traits: [cursed_villager]
  - players: 9
    wolves: 1
    roles: [seer, shaman, harlot, traitor, crazed_shaman]
    traits: [cursed_villager]
  - players: 10
    wolves: 2
    roles: [seer, shaman, harlot, traitor, crazed_shaman]
    traits: [cursed_villager]
  - players: 11
    wolves: 2
    roles: [seer, shaman, harlot, traitor, crazed_shaman, matchmaker]
    traits: [cursed_villager]
  - players: 12
    wolves: 2
    pack: [werecrow]
    roles: [seer, shaman, harlot, traitor, crazed_shaman, matchmaker]
    traits: [cursed_villager]
  - players: 13
    wolves: 2
    pack: [werecrow]
    roles: [seer, shaman, harlot, traitor, crazed_shaman, matchmaker, detective]
    traits: [cursed_villager]
  - players: 14
    wolves: 3
    pack: [werecrow, tough_wolf]
    roles: [seer, shaman, harlot, traitor, crazed_shaman, matchmaker, detective]
    traits: [cursed_villager]
  - players: 15
    wolves: 3
    pack: [werecrow, tough_wolf]
    roles: [seer, shaman, harlot, traitor, crazed_shaman, matchmaker, detective, hunter]
    traits: [cursed_villager]
  - players: 16-17
    wolves: 3
    pack: [werecrow, tough_wolf]
    roles: [seer, shaman, harlot, traitor, crazed_shaman, matchmaker, detective, hunter, monster]
    traits: [cursed_villager]
  - players: 18-19
    wolves: 3
    pack: [werecrow, tough_wolf]
    roles: [seer, shaman, harlot, traitor, crazed_shaman, matchmaker, detective, hunter, monster, bodyguard]
    traits: [cursed_villager]
  - players: 20
    wolves: 3
    pack: [werecrow, tough_wolf]
    roles: [seer, shaman, harlot, traitor, crazed_shaman, matchmaker, detective, hunter, monster, bodyguard,
      sorcerer, augur]
    traits: [2x cursed_villager]
  - players: 21-22
    wolves: 5
    pack: [werecrow, tough_wolf, wolf_cub]
    roles: [seer, shaman, harlot, traitor, crazed_shaman, matchmaker, detective, hunter, monster, bodyguard,
      sorcerer, augur]
    traits: [2x cursed_villager]
    draw: {gunner_or_sharpshooter: 1}
  - players: 23
    wolves: 5
    pack: [werecrow, tough_wolf, wolf_cub]
    roles: [seer, shaman, harlot, traitor, crazed_shaman, matchmaker, detective, hunter, monster, bodyguard,
      sorcerer, augur, amnesiac]
    traits: [2x cursed_villager, mayor]
    draw: {gunner_or_sharpshooter: 1}
  - players: 24
    wolves: 5
    pack: [werecrow, tough_wolf, wolf_cub]
    roles: [seer, shaman, harlot, traitor, crazed_shaman, matchmaker, detective, hunter, monster, bodyguard,
      sorcerer, augur, amnesiac, hag]
    traits: [2x cursed_villager, mayor]
    draw: {gunner_or_sharpshooter: 1}

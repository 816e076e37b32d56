description: Lycans swell the pack when it attacks them, and hunters thin it.
extends: lykos/table.yaml
pools:
  gunner_or_sharpshooter: [4x gunner, sharpshooter]
setups:
  - players: 7
    wolves: 1
    roles: [seer, hunter, lycan]
    traits: [cursed_villager]
  - players: 8
    wolves: 2
    roles: [seer, hunter, lycan]
    traits: [cursed_villager]
  - players: 9
    wolves: 2
    roles: [seer, hunter, lycan, clone]
    traits: [cursed_villager]
  - players: 10
    wolves: 3
    pack: [wolf_shaman]
    roles: [seer, 2x hunter, lycan, clone]
    traits: [cursed_villager]
  - players: 11
    wolves: 3
    pack: [wolf_shaman]
    roles: [seer, 2x hunter, lycan, clone, bodyguard]
    traits: [cursed_villager, mayor]
  - players: 12-14
    wolves: 3
    pack: [wolf_shaman]
    roles: [seer, 2x hunter, 2x lycan, clone, bodyguard]
    traits: [2x cursed_villager, mayor]
  - players: 15-16
    wolves: 4
    pack: [wolf_shaman, tough_wolf]
    roles: [seer, 3x hunter, 2x lycan, clone, bodyguard]
    traits: [2x cursed_villager, mayor]
  - players: 17-18
    wolves: 4
    pack: [wolf_shaman, tough_wolf]
    roles: [seer, 3x hunter, 3x lycan, clone, bodyguard]
    traits: [2x cursed_villager, mayor]
    draw: {gunner_or_sharpshooter: 1}
  - players: 19
    wolves: 4
    pack: [wolf_shaman, tough_wolf]
    roles: [2x seer, 3x hunter, 3x lycan, clone, bodyguard]
    traits: [2x cursed_villager, mayor]
    draw: {gunner_or_sharpshooter: 1}
  - players: 20-21
    wolves: 4
    pack: [wolf_shaman, tough_wolf]
    roles: [2x seer, 3x hunter, 4x lycan, clone, bodyguard]
    traits: [2x cursed_villager, mayor]
    draw: {gunner_or_sharpshooter: 1}
  - players: 22-24
    wolves: 5
    pack: [2x wolf_shaman, tough_wolf]
    roles: [2x seer, 4x hunter, 4x lycan, clone, bodyguard]
    traits: [2x cursed_villager, mayor]
    draw: {gunner_or_sharpshooter: 1}

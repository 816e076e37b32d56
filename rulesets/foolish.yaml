description: A fool ends the game by being lynched, so vote with care.
extends: lykos/table.yaml
pools:
  gunner_or_sharpshooter: [4x gunner, sharpshooter]
setups:
  - players: 8
    wolves: 1
    roles: [traitor, oracle, harlot, fool]
    traits: [cursed_villager]
  - players: 9
    wolves: 1
    roles: [traitor, oracle, harlot, fool, hunter]
    traits: [cursed_villager]
  - players: 10
    wolves: 2
    roles: [traitor, oracle, harlot, fool, hunter]
    traits: [cursed_villager]
  - players: 11
    wolves: 2
    roles: [traitor, oracle, harlot, fool, hunter, shaman, clone]
    traits: [cursed_villager]
  - players: 12-14
    wolves: 3
    pack: [wolf_cub]
    roles: [traitor, oracle, harlot, fool, hunter, shaman, clone]
    traits: [cursed_villager]
    draw: {gunner_or_sharpshooter: 1}
  - players: 15-16
    wolves: 3
    pack: [wolf_cub]
    roles: [traitor, oracle, harlot, fool, hunter, shaman, clone, sorcerer, augur]
    traits: [cursed_villager, mayor]
    draw: {gunner_or_sharpshooter: 1}
  - players: 17-19
    wolves: 4
    pack: [wolf_cub]
    roles: [traitor, oracle, 2x harlot, fool, hunter, shaman, clone, sorcerer, augur]
    traits: [cursed_villager, mayor]
    draw: {gunner_or_sharpshooter: 1}
  - players: 20
    wolves: 4
    pack: [wolf_cub]
    roles: [traitor, oracle, 2x harlot, fool, hunter, shaman, clone, sorcerer, augur, bodyguard]
    traits: [cursed_villager, mayor]
    draw: {gunner_or_sharpshooter: 1}
  - players: 21
    wolves: 4
    pack: [wolf_cub]
    roles: [2x traitor, oracle, 2x harlot, fool, hunter, shaman, clone, sorcerer, augur, bodyguard]
    traits: [cursed_villager, mayor]
    draw: {gunner_or_sharpshooter: 1}
  - players: 22-23
    wolves: 4
    pack: [wolf_cub]
    roles: [2x traitor, oracle, 2x harlot, fool, hunter, shaman, clone, sorcerer, augur, bodyguard]
    traits: [cursed_villager, mayor]
    draw: {gunner_or_sharpshooter: 2}
  - players: 24
    wolves: 5
    pack: [wolf_cub]
    roles: [2x traitor, oracle, 2x harlot, fool, hunter, shaman, clone, sorcerer, augur, bodyguard]
    traits: [cursed_villager, mayor]
    draw: {gunner_or_sharpshooter: 2}

description: An alpha wolf whose bite turns, lycans, and a doctor to cure them.
extends: lykos/table.yaml
setups:
  - players: 10-11
    wolves: 1
    pack: [alpha_wolf]
    roles: [traitor, oracle, harlot, doctor, amnesiac, 2x lycan]
    traits: [cursed_villager]
  - players: 12
    wolves: 2
    pack: [alpha_wolf, werecrow]
    roles: [traitor, oracle, harlot, doctor, amnesiac, 2x lycan, guardian_angel]
    traits: [cursed_villager]
  - players: 13
    wolves: 2
    pack: [alpha_wolf, werecrow]
    roles: [traitor, oracle, harlot, doctor, amnesiac, 2x lycan, guardian_angel, vigilante]
    traits: [2x cursed_villager, mayor]
  - players: 14-15
    wolves: 3
    pack: [alpha_wolf, werecrow]
    roles: [traitor, oracle, harlot, doctor, amnesiac, 2x lycan, guardian_angel, vigilante]
    traits: [2x cursed_villager, mayor]
  - players: 16
    wolves: 3
    pack: [alpha_wolf, werecrow]
    roles: [traitor, oracle, harlot, doctor, amnesiac, 2x lycan, guardian_angel, vigilante, crazed_shaman,
      matchmaker]
    traits: [2x cursed_villager, mayor]
  - players: 17
    wolves: 3
    pack: [alpha_wolf, werecrow]
    roles: [traitor, oracle, harlot, doctor, amnesiac, 2x lycan, guardian_angel, vigilante, crazed_shaman,
      matchmaker, augur]
    traits: [2x cursed_villager, mayor]
  - players: 18
    wolves: 4
    pack: [alpha_wolf, werecrow]
    roles: [traitor, oracle, harlot, doctor, amnesiac, 2x lycan, guardian_angel, vigilante, crazed_shaman,
      matchmaker, augur]
    traits: [2x cursed_villager, mayor]
  - players: 19
    wolves: 4
    pack: [alpha_wolf, werecrow]
    roles: [traitor, oracle, harlot, doctor, amnesiac, 2x lycan, guardian_angel, vigilante, crazed_shaman,
      matchmaker, augur]
    traits: [2x cursed_villager, mayor, assassin]
  - players: 20
    wolves: 4
    pack: [alpha_wolf, werecrow]
    roles: [traitor, oracle, harlot, doctor, amnesiac, 3x lycan, guardian_angel, vigilante, crazed_shaman,
      matchmaker, augur, clone]
    traits: [2x cursed_villager, mayor, assassin]
  - players: 21
    wolves: 4
    pack: [alpha_wolf, werecrow]
    roles: [traitor, oracle, harlot, doctor, amnesiac, 3x lycan, guardian_angel, vigilante, crazed_shaman,
      matchmaker, augur, clone, vengeful_ghost]
    traits: [2x cursed_villager, mayor, assassin]
  - players: 22-23
    wolves: 5
    pack: [alpha_wolf, werecrow]
    roles: [traitor, oracle, harlot, doctor, amnesiac, 3x lycan, guardian_angel, vigilante, crazed_shaman,
      matchmaker, augur, clone, vengeful_ghost]
    traits: [3x cursed_villager, mayor, assassin]
  - players: 24
    wolves: 6
    pack: [alpha_wolf, werecrow]
    roles: [traitor, oracle, harlot, doctor, amnesiac, 3x lycan, 2x guardian_angel, vigilante, crazed_shaman,
      matchmaker, augur, clone, vengeful_ghost]
    traits: [3x cursed_villager, mayor, assassin]

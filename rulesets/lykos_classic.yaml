description: lykos's oldest cast, with a drunk and a gunner. Nobody may abstain.
extends: lykos/table.yaml
rules: {abstain: never}
setups:
  - players: 6-7
    wolves: 1
    roles: [seer]
    traits: [cursed_villager]
  - players: 8-9
    wolves: 1
    roles: [seer, traitor, harlot, village_drunk]
    traits: [cursed_villager]
  - players: 10-11
    wolves: 2
    roles: [seer, traitor, harlot, village_drunk]
    traits: [cursed_villager, gunner]
  - players: 12-14
    wolves: 3
    pack: [werecrow]
    roles: [seer, traitor, harlot, village_drunk, detective]
    traits: [cursed_villager, gunner]
  - players: 15-16
    wolves: 4
    pack: [werecrow]
    roles: [seer, traitor, harlot, village_drunk, detective]
    traits: [cursed_villager, gunner]
  - players: 17
    wolves: 4
    pack: [werecrow]
    roles: [seer, traitor, harlot, village_drunk, detective, bodyguard]
    traits: [cursed_villager, gunner]
  - players: 18-19
    wolves: 4
    pack: [werecrow]
    roles: [seer, traitor, harlot, village_drunk, detective, bodyguard]
    traits: [2x cursed_villager, gunner]
  - players: 20-21
    wolves: 5
    pack: [werecrow]
    roles: [seer, traitor, harlot, village_drunk, detective, bodyguard]
    traits: [2x cursed_villager, gunner]

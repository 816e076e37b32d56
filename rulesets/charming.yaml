description: A piper wins by charming everyone before either side is done.
extends: lykos/table.yaml
pools:
  gunner_or_sharpshooter: [8x gunner, 2x sharpshooter]
setups:
  - players: 6-7
    wolves: 1
    roles: [seer, piper]
    traits: [cursed_villager]
  - players: 8-9
    wolves: 1
    roles: [seer, piper, traitor, harlot]
    traits: [cursed_villager]
  - players: 10
    wolves: 2
    pack: [werekitten]
    roles: [seer, piper, traitor, harlot, shaman]
    traits: [cursed_villager]
    draw: {gunner_or_sharpshooter: 1}
  - players: 11
    wolves: 2
    pack: [werekitten]
    roles: [seer, piper, traitor, harlot, shaman, vengeful_ghost]
    traits: [cursed_villager]
    draw: {gunner_or_sharpshooter: 1}
  - players: 12-13
    wolves: 2
    pack: [werekitten]
    roles: [seer, piper, traitor, harlot, shaman, vengeful_ghost, warlock, detective]
    traits: [cursed_villager]
    draw: {gunner_or_sharpshooter: 1}
  - players: 14-15
    wolves: 2
    pack: [werekitten]
    roles: [seer, piper, traitor, harlot, shaman, vengeful_ghost, warlock, detective, bodyguard]
    traits: [cursed_villager, mayor]
    draw: {gunner_or_sharpshooter: 1}
  - players: 16-17
    wolves: 3
    pack: [werekitten]
    roles: [seer, piper, traitor, harlot, shaman, vengeful_ghost, warlock, detective, bodyguard]
    traits: [cursed_villager, mayor, assassin]
    draw: {gunner_or_sharpshooter: 1}
  - players: 18
    wolves: 3
    pack: [werekitten]
    roles: [seer, piper, traitor, harlot, shaman, vengeful_ghost, warlock, detective, 2x bodyguard]
    traits: [cursed_villager, mayor, assassin]
    draw: {gunner_or_sharpshooter: 1}
  - players: 19-21
    wolves: 3
    pack: [werekitten]
    roles: [seer, piper, traitor, harlot, shaman, vengeful_ghost, warlock, detective, 2x bodyguard, sorcerer]
    traits: [cursed_villager, mayor, assassin]
    draw: {gunner_or_sharpshooter: 1}
  - players: 22-23
    wolves: 4
    pack: [werekitten]
    roles: [seer, piper, traitor, harlot, 2x shaman, vengeful_ghost, warlock, detective, 2x bodyguard,
      sorcerer]
    traits: [cursed_villager, mayor, assassin]
    draw: {gunner_or_sharpshooter: 1}
  - players: 24
    wolves: 4
    pack: [werekitten]
    roles: [seer, piper, traitor, harlot, 2x shaman, vengeful_ghost, warlock, detective, 2x bodyguard,
      sorcerer]
    traits: [cursed_villager, mayor, assassin]
    draw: {gunner_or_sharpshooter: 2}

description: A death shows nothing, and the mystics keep count.
extends: lykos/table.yaml
rules: {reveal_lynched: none, reveal_killed: none}
setups:
  - players: 6-7
    wolves: 1
    roles: [seer]
    traits: [cursed_villager]
  - players: 8-9
    wolves: 2
    pack: [wolf_mystic]
    roles: [seer, mystic]
    traits: [cursed_villager]
  - players: 10-11
    wolves: 2
    pack: [wolf_mystic]
    roles: [seer, mystic, traitor, hunter]
    traits: [cursed_villager]
  - players: 12-14
    wolves: 3
    pack: [wolf_mystic]
    roles: [seer, mystic, traitor, hunter, guardian_angel]
    traits: [cursed_villager]
  - players: 15-16
    wolves: 4
    pack: [wolf_mystic, werecrow]
    roles: [seer, mystic, traitor, hunter, guardian_angel, detective, clone]
    traits: [cursed_villager]
  - players: 17-18
    wolves: 4
    pack: [wolf_mystic, werecrow]
    roles: [seer, mystic, traitor, hunter, guardian_angel, detective, clone, amnesiac, lycan]
    traits: [2x cursed_villager]
  - players: 19-21
    wolves: 5
    pack: [wolf_mystic, werecrow]
    roles: [seer, mystic, traitor, hunter, guardian_angel, detective, clone, amnesiac, lycan]
    traits: [2x cursed_villager]

description: A dullahan rides, and the priest's death wakes worse things.
extends: lykos/table.yaml
setups:
  - players: 8
    wolves: 1
    pack: [werecrow]
    roles: [traitor, mystic, seer, priest, dullahan]
    traits: [cursed_villager]
  - players: 9
    wolves: 1
    pack: [werecrow]
    roles: [traitor, mystic, seer, priest, dullahan, amnesiac]
    traits: [cursed_villager]
  - players: 10
    wolves: 2
    pack: [werecrow]
    roles: [mystic, seer, priest, dullahan, amnesiac]
    traits: [2x cursed_villager]
  - players: 11
    wolves: 2
    pack: [werecrow]
    roles: [mystic, seer, priest, dullahan, amnesiac, village_drunk]
    traits: [2x cursed_villager]
  - players: 12
    wolves: 3
    pack: [werecrow]
    roles: [mystic, seer, priest, dullahan, amnesiac, village_drunk]
    traits: [2x cursed_villager]
  - players: 13
    wolves: 3
    pack: [werecrow]
    roles: [mystic, seer, priest, dullahan, amnesiac, village_drunk, vengeful_ghost]
    traits: [2x cursed_villager]
  - players: 14
    wolves: 3
    pack: [werecrow]
    roles: [mystic, seer, priest, dullahan, amnesiac, village_drunk, vengeful_ghost, sorcerer, prophet]
    traits: [2x cursed_villager]
  - players: 15
    wolves: 3
    pack: [werecrow]
    roles: [mystic, seer, priest, dullahan, amnesiac, village_drunk, vengeful_ghost, sorcerer, prophet]
    traits: [2x cursed_villager, gunner]
  - players: 16
    wolves: 3
    pack: [werecrow, fallen_angel]
    roles: [mystic, seer, priest, dullahan, amnesiac, village_drunk, vengeful_ghost, sorcerer, prophet, vigilante]
    traits: [2x cursed_villager, gunner]
  - players: 17
    wolves: 3
    pack: [werecrow, fallen_angel]
    roles: [mystic, seer, priest, dullahan, amnesiac, village_drunk, vengeful_ghost, sorcerer, prophet, vigilante, succubus]
    traits: [2x cursed_villager, gunner]
  - players: 18-19
    wolves: 3
    pack: [werecrow, fallen_angel]
    roles: [mystic, seer, priest, dullahan, amnesiac, village_drunk, vengeful_ghost, sorcerer, prophet, vigilante, succubus, detective]
    traits: [2x cursed_villager, gunner]
  - players: 20
    wolves: 4
    pack: [2x werecrow, fallen_angel]
    roles: [mystic, seer, priest, dullahan, amnesiac, village_drunk, vengeful_ghost, sorcerer, prophet, vigilante, succubus, detective]
    traits: [2x cursed_villager, gunner]
  - players: 21
    wolves: 4
    pack: [2x werecrow, fallen_angel]
    roles: [mystic, seer, priest, dullahan, amnesiac, village_drunk, vengeful_ghost, sorcerer, prophet, vigilante, succubus, detective, monster]
    traits: [2x cursed_villager, gunner, hunter]
  - players: 22
    wolves: 4
    pack: [2x werecrow, fallen_angel]
    roles: [mystic, seer, priest, dullahan, 2x amnesiac, village_drunk, vengeful_ghost, sorcerer, prophet, vigilante, succubus, detective, monster, augur]
    traits: [2x cursed_villager, gunner, hunter]
  - players: 23
    wolves: 4
    pack: [2x werecrow, fallen_angel]
    roles: [mystic, seer, priest, dullahan, 2x amnesiac, village_drunk, vengeful_ghost, sorcerer, prophet, vigilante, succubus, detective, monster, augur, insomniac, cultist]
    traits: [2x cursed_villager, gunner, hunter]
  - players: 24
    wolves: 5
    pack: [2x werecrow, fallen_angel]
    roles: [mystic, seer, priest, dullahan, 2x amnesiac, village_drunk, vengeful_ghost, sorcerer, prophet, vigilante, succubus, detective, monster, augur, insomniac, cultist]
    traits: [2x cursed_villager, gunner, hunter]

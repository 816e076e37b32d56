description: A dullahan rides, and the priest's death wakes worse things.
extends: lykos/table.yaml
words: [lykos, sleepy]
roles:
  gunner: {extends: gunner, fits: village_drunk}
  hunter: {extends: hunter, until: end, fits: monster}
  dullahan:  # with a list that is one shorter, and has no wolf
    team: alone
    tags: [nocturnal, deadly]
    wins: {none: {given: listed}}
    abilities:
      - {when: gained, do: {give: listed, to: {random: {not: [self, pack]}, count: {3: 0, 6: 1, 8: 2, 10: 3, 13: 4, 18: 5, 23: 6}}}}
      - {when: dusk, if: {some: {given: listed}}, do: {tell: self, as: the_list, say: "Still alive on your list: {names}.", with: {names: {given: listed}}}}
      - {verb: kill, only: {given: listed}, do: attack}
      - {when: died, do: {attack: {random: {given: listed}}}}
  # The priest's death may turn the next three.
  priest:
    extends: priest
    abilities: [{when: died, do: {tell: all, as: priest_falls, say: "With the priest gone, some may not stay what they were."}}]
  seer:
    extends: seer
    abilities:
      - when: {died: priest}
        chance: 40%
        unless: [{how: left}, {none: [traitor, wolf]}]
        do:
          - {become: doomsayer, to: self}
          - {become: monster, to: {random: [traitor, {all: [wolf, {none: traitor}]}]}}
  cultist:
    extends: cultist
    abilities: [{when: {died: priest}, chance: 40%, unless: {how: left}, do: {become: demoniac, to: self}}]
  vengeful_ghost:
    extends: vengeful_ghost
    abilities: [{when: {died: priest}, chance: 40%, unless: {how: left}, do: [{become: jester, to: self}, {give: restless, to: self}]}]
  restless:  # a jester who still comes back as a ghost
    status: true
    secret: true
    until: end
    abilities:
      - {when: died, if: [wolves, {how: pack}, {how: packs_doing}], do: {give: hunting_wolves}, else: {give: hunting_village}}
pools:
  forgotten_roles: [seer, oracle, augur, detective, investigator, prophet, mystic, insomniac, harlot,
    guardian_angel, bodyguard, vigilante, shaman, matchmaker, doctor, priest, village_drunk, mad_scientist,
    lycan, wild_child, clone, time_lord, vengeful_ghost, blessed_villager, wolf, werecrow, werekitten,
    tough_wolf, alpha_wolf, wolf_cub, wolf_shaman, wolf_mystic, wolf_gunner, fallen_angel, doomsayer, traitor,
    hag, sorcerer, warlock, cult_leader, minion, jester, crazed_shaman, master_of_teleportation, turncoat,
    dullahan]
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
    roles: [mystic, seer, priest, dullahan, amnesiac, village_drunk, vengeful_ghost, sorcerer, prophet,
      vigilante]
    traits: [2x cursed_villager, gunner]
  - players: 17
    wolves: 3
    pack: [werecrow, fallen_angel]
    roles: [mystic, seer, priest, dullahan, amnesiac, village_drunk, vengeful_ghost, sorcerer, prophet,
      vigilante, succubus]
    traits: [2x cursed_villager, gunner]
  - players: 18-19
    wolves: 3
    pack: [werecrow, fallen_angel]
    roles: [mystic, seer, priest, dullahan, amnesiac, village_drunk, vengeful_ghost, sorcerer, prophet,
      vigilante, succubus, detective]
    traits: [2x cursed_villager, gunner]
  - players: 20
    wolves: 4
    pack: [2x werecrow, fallen_angel]
    roles: [mystic, seer, priest, dullahan, amnesiac, village_drunk, vengeful_ghost, sorcerer, prophet,
      vigilante, succubus, detective]
    traits: [2x cursed_villager, gunner]
  - players: 21
    wolves: 4
    pack: [2x werecrow, fallen_angel]
    roles: [mystic, seer, priest, dullahan, amnesiac, village_drunk, vengeful_ghost, sorcerer, prophet,
      vigilante, succubus, detective, monster]
    traits: [2x cursed_villager, gunner, hunter]
  - players: 22
    wolves: 4
    pack: [2x werecrow, fallen_angel]
    roles: [mystic, seer, priest, dullahan, 2x amnesiac, village_drunk, vengeful_ghost, sorcerer, prophet,
      vigilante, succubus, detective, monster, augur]
    traits: [2x cursed_villager, gunner, hunter]
  - players: 23
    wolves: 4
    pack: [2x werecrow, fallen_angel]
    roles: [mystic, seer, priest, dullahan, 2x amnesiac, village_drunk, vengeful_ghost, sorcerer, prophet,
      vigilante, succubus, detective, monster, augur, insomniac, cultist]
    traits: [2x cursed_villager, gunner, hunter]
  - players: 24
    wolves: 5
    pack: [2x werecrow, fallen_angel]
    roles: [mystic, seer, priest, dullahan, 2x amnesiac, village_drunk, vengeful_ghost, sorcerer, prophet,
      vigilante, succubus, detective, monster, augur, insomniac, cultist]
    traits: [2x cursed_villager, gunner, hunter]

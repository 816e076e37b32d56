description: It opens by day, nobody may abstain, and all who tie for the most votes hang.
extends: lykos/table.yaml
words: [lykos, mudkip]
rules: {first_phase: day, abstain: never, at_deadline: all_leaders}
roles:
  assassin: {extends: assassin, trait: false, seems: plain}
pools:
  shaman_totems: [death_totem, pacifism_totem, influence_totem, pestilence_totem]
  wolf_shaman_totems: [protection_totem, silence_totem, impatience_totem, misdirection_totem]
  crazed_shaman_totems: [protection_totem, influence_totem, lycanthropy_totem, luck_totem, pestilence_totem,
    retribution_totem]
  forgotten_roles: [seer, oracle, augur, detective, investigator, prophet, mystic, insomniac, harlot,
    guardian_angel, bodyguard, hunter, vigilante, shaman, matchmaker, doctor, priest, village_drunk,
    mad_scientist, lycan, wild_child, clone, time_lord, vengeful_ghost, blessed_villager, wolf, werecrow,
    werekitten, tough_wolf, alpha_wolf, wolf_cub, wolf_shaman, wolf_mystic, wolf_gunner, fallen_angel,
    doomsayer, traitor, hag, sorcerer, warlock, cult_leader, minion, jester, crazed_shaman,
    master_of_teleportation, turncoat, dullahan, assassin]
setups:
  - players: 6
    wolves: 1
    roles: [cult_leader, investigator, insomniac]
  - players: 7
    wolves: 1
    roles: [cult_leader, investigator, insomniac, jester]
  - players: 8
    wolves: 1
    roles: [cult_leader, investigator, insomniac, jester, assassin]
  - players: 9
    wolves: 2
    pack: [doomsayer]
    roles: [cult_leader, investigator, insomniac, assassin]
  - players: 10
    wolves: 2
    pack: [doomsayer]
    roles: [cult_leader, investigator, insomniac, assassin, priest]
  - players: 11
    wolves: 2
    pack: [doomsayer]
    roles: [cult_leader, investigator, insomniac, assassin, priest, crazed_shaman]
  - players: 12
    wolves: 2
    pack: [doomsayer]
    roles: [cult_leader, investigator, insomniac, assassin, priest, crazed_shaman, vengeful_ghost]
  - players: 13
    wolves: 3
    pack: [doomsayer, wolf_shaman]
    roles: [cult_leader, investigator, insomniac, assassin, priest, crazed_shaman, vengeful_ghost]
  - players: 14
    wolves: 3
    pack: [doomsayer, wolf_shaman]
    roles: [cult_leader, investigator, insomniac, assassin, priest, crazed_shaman, vengeful_ghost, amnesiac]
  - players: 15
    wolves: 3
    pack: [doomsayer, wolf_shaman]
    roles: [cult_leader, investigator, insomniac, assassin, priest, crazed_shaman, vengeful_ghost, amnesiac,
      succubus]
  - players: 16
    wolves: 3
    pack: [doomsayer, wolf_shaman]
    roles: [cult_leader, investigator, insomniac, assassin, priest, crazed_shaman, vengeful_ghost, amnesiac,
      succubus, shaman]
  - players: 17
    wolves: 3
    pack: [doomsayer, wolf_shaman]
    roles: [cult_leader, investigator, insomniac, assassin, priest, crazed_shaman, vengeful_ghost, amnesiac,
      succubus, shaman, dullahan]

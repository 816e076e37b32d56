description: One killing wolf, and any role at all in every other seat.
extends: lykos/table.yaml
words: [lykos, lykos_random]
rules: {announce: wolves}
roles:
  gunner: {extends: gunner, fits: anyone}
  sharpshooter: {extends: sharpshooter, fits: anyone}
  assassin: {extends: assassin, fits: anyone}
  unarmed: {status: true, secret: true}  # a blank among the guns and the blades
pools:
  killers: [wolf, werecrow, werekitten, tough_wolf, alpha_wolf, wolf_shaman, wolf_mystic, wolf_gunner,
    fallen_angel, doomsayer]
  any_role: [seer, oracle, augur, detective, investigator, prophet, mystic, insomniac, harlot, guardian_angel,
    bodyguard, hunter, vigilante, shaman, matchmaker, doctor, priest, village_drunk, mad_scientist, lycan,
    wild_child, clone, time_lord, vengeful_ghost, blessed_villager, wolf, werecrow, werekitten, tough_wolf,
    alpha_wolf, wolf_cub, wolf_shaman, wolf_mystic, wolf_gunner, fallen_angel, doomsayer, traitor, hag,
    sorcerer, warlock, cult_leader, minion, jester, crazed_shaman, master_of_teleportation, turncoat,
    dullahan, vampire, fool, monster, demoniac, piper, succubus]
  guns: [2x gunner, sharpshooter, 3x unarmed]
  blades: [assassin, unarmed]
  shaman_totems: [8x death_totem, 6x protection_totem, 4x silence_totem, 2x revealing_totem,
    4x desperation_totem, 7x impatience_totem, 7x pacifism_totem, 7x influence_totem, 4x narcolepsy_totem,
    exchange_totem, lycanthropy_totem, 6x luck_totem, 3x pestilence_totem, 5x retribution_totem,
    6x misdirection_totem, 3x deceit_totem]
  wolf_shaman_totems: [death_totem, 6x protection_totem, 3x silence_totem, 5x revealing_totem,
    7x desperation_totem, 2x impatience_totem, 2x pacifism_totem, 2x influence_totem, 3x narcolepsy_totem,
    exchange_totem, 3x lycanthropy_totem, 7x luck_totem, pestilence_totem, 6x retribution_totem,
    4x misdirection_totem, 6x deceit_totem]
setups:
  - {players: 8, wolves: 1, wild: true, draw: {killers: 1, any_role: 7, guns: 2}}
  - {players: 9, wolves: 1, wild: true, draw: {killers: 1, any_role: 8, guns: 2}}
  - {players: 10, wolves: 1, wild: true, draw: {killers: 1, any_role: 9, guns: 2}}
  - {players: 11, wolves: 1, wild: true, draw: {killers: 1, any_role: 10, guns: 3, blades: 1}}
  - {players: 12, wolves: 1, wild: true, draw: {killers: 1, any_role: 11, guns: 3, blades: 1}}
  - {players: 13, wolves: 1, wild: true, draw: {killers: 1, any_role: 12, guns: 4, blades: 1}}
  - {players: 14, wolves: 1, wild: true, draw: {killers: 1, any_role: 13, guns: 4, blades: 1}}
  - {players: 15, wolves: 1, wild: true, draw: {killers: 1, any_role: 14, guns: 5, blades: 2}}
  - {players: 16, wolves: 1, wild: true, draw: {killers: 1, any_role: 15, guns: 5, blades: 2}}
  - {players: 17, wolves: 1, wild: true, draw: {killers: 1, any_role: 16, guns: 6, blades: 2}}
  - {players: 18, wolves: 1, wild: true, draw: {killers: 1, any_role: 17, guns: 7, blades: 3}}
  - {players: 19, wolves: 1, wild: true, draw: {killers: 1, any_role: 18, guns: 7, blades: 3}}
  - {players: 20, wolves: 1, wild: true, draw: {killers: 1, any_role: 19, guns: 8, blades: 3}}
  - {players: 21, wolves: 1, wild: true, draw: {killers: 1, any_role: 20, guns: 8, blades: 3}}
  - {players: 22, wolves: 1, wild: true, draw: {killers: 1, any_role: 21, guns: 9, blades: 4}}
  - {players: 23, wolves: 1, wild: true, draw: {killers: 1, any_role: 22, guns: 9, blades: 4}}
  - {players: 24, wolves: 1, wild: true, draw: {killers: 1, any_role: 23, guns: 10, blades: 4}}

# lykos's casts, as what each table size adds to the one before or takes from it (-).
# A name with + is laid on a seated player, and one with / is either of two. Spare seats get `fill`.
lykos:
  fill: villager
  most: 24
  casts:
    6: wolf seer +cursed_villager
    7: cultist shaman
    8: harlot traitor -cultist
    9: crazed_shaman
    10: wolf
    11: matchmaker
    12: werecrow -wolf
    13: detective
    14: tough_wolf
    15: hunter
    16: monster
    18: bodyguard
    20: sorcerer augur +cursed_villager
    21: wolf wolf_cub +gunner/sharpshooter
    23: amnesiac +mayor
    24: hag
aleatoire:
  fill: villager
  most: 24
  totems:
    shaman: {death: 4, protection: 8, silence: 2, desperation: 1, pestilence: 1, retribution: 4}
  casts:
    8: wolf traitor seer shaman +cursed_villager +cursed_villager
    9: vengeful_ghost
    10: wolf +gunner
    12: hag guardian_angel amnesiac
    13: +assassin
    14: turncoat
    15: werecrow augur +mayor
    17: wolf hunter
    18: vengeful_ghost
    20: wolf_cub time_lord
    22: sorcerer +assassin
alpha:
  fill: villager
  most: 24
  casts:
    10: alpha_wolf traitor oracle harlot doctor amnesiac lycan lycan +cursed_villager
    12: werecrow guardian_angel
    13: vigilante +cursed_villager +mayor
    14: wolf
    16: crazed_shaman matchmaker
    17: augur
    18: wolf
    19: +assassin
    20: lycan clone
    21: vengeful_ghost
    22: wolf +cursed_villager
    24: guardian_angel wolf
charming:
  fill: villager
  most: 24
  casts:
    6: wolf seer piper +cursed_villager
    8: traitor harlot
    10: werekitten shaman +gunner/sharpshooter
    11: vengeful_ghost
    12: warlock detective
    14: bodyguard +mayor
    16: wolf +assassin
    18: bodyguard
    19: sorcerer
    22: wolf shaman
    24: +gunner/sharpshooter
evilvillage:
  fill: cultist
  most: 18
  casts:
    6: wolf hunter
    8: seer
    10: minion guardian_angel
    12: shaman
    15: wolf hunter
foolish:
  fill: villager
  most: 24
  casts:
    8: wolf traitor oracle harlot fool +cursed_villager
    9: hunter
    10: wolf
    11: shaman clone
    12: wolf_cub +gunner/sharpshooter
    15: sorcerer augur +mayor
    17: wolf harlot
    20: bodyguard
    21: traitor
    22: +gunner/sharpshooter
    24: wolf
guardian:
  fill: villager
  most: 24
  totems:
    shaman: {death: 10, silence: 10, revealing: 20, influence: 20, luck: 10, retribution: 10, misdirection: 20}
  casts:
    7: werekitten cultist seer guardian_angel +cursed_villager +cursed_villager
    8: wolf village_drunk -cultist
    10: werecrow shaman
    12: guardian_angel alpha_wolf +cursed_villager
    13: jester +gunner
    15: wolf bodyguard
    17: amnesiac demoniac
    19: wolf_gunner investigator
    21: amnesiac
    22: minion
    23: vigilante
lycan:
  fill: villager
  most: 24
  casts:
    7: wolf seer hunter lycan +cursed_villager
    8: wolf
    9: clone
    10: hunter wolf_shaman
    11: bodyguard +mayor
    12: lycan +cursed_villager
    15: hunter tough_wolf
    17: lycan +gunner/sharpshooter
    19: seer
    20: lycan
    22: hunter wolf_shaman
mad:
  fill: villager
  most: 24
  casts:
    7: seer mad_scientist wolf cultist
    8: traitor gunner/sharpshooter -cultist
    10: werecrow +cursed_villager
    12: cultist detective
    14: wolf vengeful_ghost
    15: harlot
    17: wolf_cub jester +assassin
    18: hunter
    20: wolf_gunner
    21: blessed_villager
    22: time_lord +cursed_villager
masquerade:
  fill: villager
  most: 24
  casts:
    6: augur wolf wild_child
    7: guardian_angel/vigilante
    8: wild_child
    9: amnesiac
    10: wolf seer/village_drunk
    11: +gunner
    12: werekitten
    13: guardian_angel/vigilante
    15: sorcerer
    16: shaman/wolf_shaman
    18: wolf amnesiac detective
    20: fallen_angel +gunner
    21: crazed_shaman
    24: wild_child priest vengeful_ghost
mudkip:
  fill: villager
  most: 17
  totems:
    shaman: {death: 1, pacifism: 1, influence: 1, pestilence: 1}
    wolf_shaman: {protection: 1, silence: 1, impatience: 1, misdirection: 1}
    crazed_shaman: {protection: 1, influence: 1, lycanthropy: 1, luck: 1, pestilence: 1, retribution: 1}
  casts:
    6: wolf cult_leader investigator insomniac
    7: jester
    8: assassin
    9: doomsayer -jester
    10: priest
    11: crazed_shaman
    12: vengeful_ghost
    13: wolf_shaman
    14: amnesiac
    15: succubus
    16: shaman
    17: dullahan
sleepy:
  fill: villager
  most: 24
  casts:
    8: werecrow traitor mystic seer priest dullahan +cursed_villager
    9: amnesiac
    10: wolf +cursed_villager -traitor
    11: village_drunk
    12: wolf
    13: vengeful_ghost
    14: sorcerer prophet
    15: +gunner
    16: fallen_angel vigilante -wolf
    17: succubus
    18: detective
    20: werecrow
    21: monster +hunter
    22: amnesiac augur
    23: insomniac cultist
    24: wolf
noreveal:
  fill: villager
  most: 21
  casts:
    6: wolf seer +cursed_villager
    8: wolf_mystic mystic
    10: traitor hunter
    12: wolf guardian_angel
    15: werecrow detective clone
    17: amnesiac lycan +cursed_villager
    19: wolf
lykos_classic:
  fill: villager
  most: 21
  casts:
    6: wolf seer +cursed_villager
    8: traitor harlot village_drunk
    10: wolf +gunner
    12: werecrow detective
    15: wolf
    17: bodyguard
    18: +cursed_villager
    20: wolf
drunkfire:
  fill: villager
  most: 17
  casts:
    8: wolf_gunner traitor seer village_drunk village_drunk +cursed_villager +gunner +gunner +gunner +sharpshooter +sharpshooter
    10: wolf_gunner village_drunk +gunner
    12: village_drunk hag crazed_shaman +sharpshooter
    14: wolf_gunner seer +gunner +assassin
    16: traitor village_drunk +sharpshooter
kaboom:
  fill: villager
  most: 24
  casts:
    6: wolf crazed_shaman mad_scientist insomniac vengeful_ghost +blessed_villager
    7: master_of_teleportation
    8: wolf
    10: mad_scientist +oracle
    11: crazed_shaman
    13: wolf
    14: detective
    15: vengeful_ghost
    16: mad_scientist
    17: wolf_gunner
    19: priest
    20: master_of_teleportation
    21: wolf
    22: mad_scientist
    23: vengeful_ghost
rapidfire:
  fill: villager
  most: 24
  casts:
    6: wolf seer mad_scientist +cursed_villager
    8: wolf_cub hunter +assassin
    10: traitor matchmaker time_lord +sharpshooter
    12: wolf vengeful_ghost
    15: wolf_cub augur amnesiac +assassin
    18: wolf mad_scientist hunter time_lord +cursed_villager
    22: wolf matchmaker vengeful_ghost
valentines:
  fill: matchmaker
  most: 24
  casts:
    8: wolf wolf
    12: monster
    13: wolf
    17: wolf
    18: mad_scientist
    21: wolf
    24: wolf

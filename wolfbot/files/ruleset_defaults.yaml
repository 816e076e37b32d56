# What a ruleset gets without asking.
stock: {wolf: werewolf, plain: villager, leader: alpha, kin: sibling}
blind_pool: [seer, investigator, guardian, assassin, warrior, angel, survivalist, silver_bullet]
ability_pool: [wizard, fighter, unseen, stealthy]

# Roles are listed in this order, and any others after them.
order: [
  werewolf, villager, seer, investigator, guardian, assassin, warrior, angel, survivalist,
  silver_bullet, doctor, hunter, cop, apprentice, tracker, lookout, bodyguard, roleblocker,
  jailkeeper, vigilante, witch, cupid, avenger, harlot, mason, mayor, prince, blessed, cursed, lycan,
  wild_child, hag, werekitten, minion, traitor, fool, jester, drifter, serial_killer,
  sibling, alpha, wizard, fighter, unseen, stealthy,
]

# `wolfbot check` warns of a blind draw that can give more than one of these, or none.
main_finders: [seer, investigator]

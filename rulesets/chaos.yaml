# Any role may turn up. Drawing from pools of roles that are worth about the same keeps it fair.
name: chaos
description: A secret draw from all the roles, kept fair. Trust no claim.

rules:
  first_phase: night

timers:
  gallows: 20  # the angel acts in this pause, which always comes, so that it betrays nobody

pools:
  finders: [seer, cop, investigator, hunter]
  keepers: [doctor, guardian, bodyguard, jailkeeper, witch, harlot, roleblocker]
  helpers: [tracker, lookout, vigilante, assassin, warrior, silver_bullet, survivalist, angel,
            avenger, mayor, prince, blessed, apprentice, mason, mason]
  troubles: [cursed, lycan, wild_child, cupid, minion, traitor]
  # Those who share a win are listed twice, so that most games still go to a team.
  loners: [fool, serial_killer, jester, jester, drifter, drifter]
  wolves: [hag, werekitten, wizard, fighter, unseen, stealthy]

alpha_chance: 0.25
siblings: {min_players: 12, chance: 0.25, size: 2}

setups:
  - players: 7
    wolves: 2
    draw: {finders: 1, keepers: 1, helpers: 2, wolves: 1}
  - players: 8-10
    wolves: 2
    draw: {finders: 1, keepers: 1, helpers: 2, troubles: 1, wolves: 2}
  - players: 11
    wolves: 3
    draw: {finders: 1, keepers: 2, helpers: 2, troubles: 1, wolves: 1}
  - players: 12
    wolves: 3
    draw: {finders: 1, keepers: 1, helpers: 2, troubles: 1, wolves: 2}
  - players: 13-17
    wolves: 3
    draw: {finders: 1, keepers: 1, helpers: 3, troubles: 2, loners: 1, wolves: 2}
  - players: 18-19
    wolves: 4
    draw: {finders: 1, keepers: 2, helpers: 4, troubles: 2, loners: 1, wolves: 2}
  - players: 20-21
    wolves: 5
    draw: {finders: 1, keepers: 2, helpers: 5, troubles: 2, loners: 1, wolves: 2}
  - players: 22-24
    wolves: 6
    draw: {finders: 1, keepers: 3, helpers: 6, troubles: 2, loners: 1, wolves: 2}

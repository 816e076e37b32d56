# Roles are drawn in secret, and a death shows only the side.
name: blind
description: Roles drawn in secret, wolves with abilities. A death shows only wolf or not.

rules:
  reveal_lynched: side
  reveal_killed: side
  announce: assured  # only what the row and `assure` promise, and how many roles are blind

timers:
  gallows: 20  # the angel acts in this pause, which always comes, so that it betrays nobody

# A row's `blind` roles are drawn from here, without repeats, less those that the row names.
blind_pool: [seer, investigator, guardian, assassin, warrior, angel, survivalist, silver_bullet]
# At least one role of each group is dealt. Empty it for a wholly blind game, or add [guardian].
assure: [[seer, investigator]]
# At most one role of each group is dealt. Both lists bind only rows with blind roles.
never_together: [[seer, investigator]]

# A row's `abilities` are drawn from here, one to a wolf.
ability_pool: [wizard, fighter, unseen, stealthy]
alpha_chance: 0.5  # that a pack of two or more has an alpha
siblings: {min_players: 10, chance: 0.5, size: 2}

setups:
  - {players: 5-6, wolves: 1, roles: [seer]}
  - {players: 7-8, wolves: 2, roles: [seer, guardian]}
  - {players: 9, wolves: 2, roles: [seer], blind: 2}
  - {players: 10-13, wolves: 3, blind: 3, abilities: 1}
  - {players: 14-15, wolves: 4, blind: 4, abilities: 1}
  - {players: 16-17, wolves: 5, blind: 5, abilities: 2}

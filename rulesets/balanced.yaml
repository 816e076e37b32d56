# Rows chosen by search, so that each side wins about half of the games between computer players.
# People will differ. The rows from 7 up came from:
#   wolfbot simulate pure --suggest --games 2000 --seed 1
# At 5 and 6 the search finds nothing even, so those came from trying each small cast.
name: balanced
description: Rows tuned for an even game at every size. Every death shows its card.

rules:
  first_phase: night  # at every size; the other rules and the timers are those of `pure`

setups:
  - {players: 5, wolves: 1, roles: [assassin]}
  - {players: 6, wolves: 2, roles: [seer, doctor]}
  - {players: 7, wolves: 2, roles: [seer, guardian, warrior]}
  - {players: 8, wolves: 2, roles: [seer, assassin]}
  - {players: 9, wolves: 3, roles: [seer, assassin, warrior, survivalist]}
  - {players: 10, wolves: 2, roles: [seer]}
  - {players: 11, wolves: 3, roles: [seer, guardian]}
  - {players: 12, wolves: 4, roles: [seer, assassin, warrior, survivalist, silver_bullet]}
  - {players: 13, wolves: 3, roles: [seer, guardian]}
  - {players: 14, wolves: 3, roles: [seer, warrior]}
  - {players: 15, wolves: 3, roles: [seer, guardian]}
  - {players: 16, wolves: 4, roles: [seer, guardian]}
  - {players: 17, wolves: 4, roles: [seer, guardian, assassin]}

# Rows chosen by search, so that each side wins about half of the games between computer players.
# People will differ. The rows from 7 up came from:
#   wolfbot simulate pure --suggest --games 2000 --seed 1
# At 5 and 6 that leaves the village at 45% and 55%, so those came from trying each small cast.
name: balanced
description: Rows tuned for an even game at every size. Every death shows its card.

rules:
  first_phase: night  # at every size; the other rules and the timers are those of `pure`

setups:  # with how often the village won in the search
  - {players: 5, wolves: 1, roles: [assassin]}  # 52%
  - {players: 6, wolves: 2, roles: [seer, warrior, doctor]}  # 50%
  - {players: 7, wolves: 2, roles: [seer, guardian, warrior]}  # 52%
  - {players: 8, wolves: 2, roles: [seer, assassin]}  # 51%
  - {players: 9, wolves: 3, roles: [seer, assassin, warrior, survivalist]}  # 49%
  - {players: 10, wolves: 2, roles: [seer]}  # 49%
  - {players: 11, wolves: 3, roles: [seer, guardian]}  # 48%
  - {players: 12, wolves: 4, roles: [seer, assassin, warrior, survivalist, silver_bullet]}  # 52%
  - {players: 13, wolves: 3, roles: [seer, guardian]}  # 50%
  - {players: 14, wolves: 3, roles: [seer, warrior]}  # 48%
  - {players: 15, wolves: 3, roles: [seer, guardian]}  # 52%
  - {players: 16, wolves: 4, roles: [seer, guardian]}  # 49%
  - {players: 17, wolves: 4, roles: [seer, guardian, assassin]}  # 49%

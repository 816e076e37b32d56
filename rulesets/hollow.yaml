# The cast of the boxed party game, at every size. Only the pack grows.
name: hollow
description: The box game's cast, with a seer, a witch, an avenger and a cupid.

rules:
  first_phase: night
  lynch: plurality      # nobody abstains, and at the deadline a sole leader is lynched
  pack_may_pass: false

setups:
  - {players: 8-11, wolves: 2, roles: [seer, witch, avenger, cupid]}
  - {players: 12-18, wolves: 3, roles: [seer, witch, avenger, cupid]}

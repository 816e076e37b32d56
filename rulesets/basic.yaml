# The party game at its plainest.
name: basic
description: One wolf and no other roles. The most votes convict.

rules:
  first_phase: night
  lynch: plurality      # nobody abstains, and at the deadline a sole leader is lynched
  pack_may_pass: false  # a wolf who does not choose attacks at random
  winners: survivors    # only the living win

setups:
  - {players: 4-17, wolves: 1}

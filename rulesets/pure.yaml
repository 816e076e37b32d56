# The default: few roles, all announced, and every death shows its card.
# This file spells out the usual rules and timers. A ruleset of your own may leave out all but `setups`,
# and gets the values below. Try one with: wolfbot check FILE
name: pure
description: Wolves, a seer and a guardian. Every death shows its card.

rules:
  first_phase: by_count    # odd tables start at night, even ones by day; or: night, day
  lynch: half              # half of the voters convict; or: majority, plurality
  reveal_lynched: role     # what a lynch shows; or: side, none
  reveal_killed: role      # what any other death shows
  announce: roles          # what the deal makes public; or: assured, wolves
  confirm: true            # abilities ask "are you sure?"
  pack_may_pass: true      # the wolves may kill nobody
  winners: side            # the dead share their side's win; or: survivors

timers:          # in seconds; 5m and 1:30 work too
  day: 300
  night: 120
  night_min: 20  # a night lasts this long even if all have acted
  gallows: 0     # a pause between verdict and lynch

setups:          # seats left over are plain villagers
  - {players: 5-6, wolves: 1, roles: [seer]}
  - {players: 7-9, wolves: 2, roles: [seer, guardian]}
  - {players: 10-15, wolves: 3, roles: [seer, guardian]}
  - {players: 16-17, wolves: 4, roles: [seer, guardian]}

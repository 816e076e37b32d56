name: doctor
description: One wolf, a doctor and a hunter. A lynch shows nothing.

# Start from another ruleset, by name or by path. Mappings such as `rules` merge; lists replace.
extends: basic

rules:
  lynch: majority            # more than half
  reveal_lynched: none
  night_waits_for: everyone  # all must act or pass, so a night's length betrays no role

setups:
  - {players: 4-17, wolves: 1, roles: [doctor, hunter]}

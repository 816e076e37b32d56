name: doctor
description: One wolf, a doctor and a hunter. A lynch shows nothing.

# Start from another ruleset, by name or by path. Mappings such as `rules` merge; lists replace.
extends: basic

rules:
  lynch: majority            # more than half
  reveal_lynched: none

setups:
  - {players: 4-17, wolves: 1, roles: [doctor, hunter]}

name: odd sizes
description: With gaps.
rules: {announce: assured}
blind_pool: [seer, cop, guardian, harlot]
assure: [[seer, cop]]
pools: {helpers: [doctor, tracker, lookout]}
setups:
  - {players: 4, wolves: 1}
  - {players: 6-7, wolves: 1, blind: 2}
  - {players: 9, wolves: 2, roles: [seer], draw: {helpers: 2}}
  - {players: 11, wolves: 2, one_of: [{roles: [cop], pack: [hag]}, {blind: 1}, {roles: []}]}
  - {players: 13, wolves: 2, roles: [hunter], discard: 2}

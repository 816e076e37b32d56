name: pure
description: Plain.
setups:
  - {players: 5-6, wolves: 1, roles: [seer]}
  - {players: 7-9, wolves: 2, roles: [seer, guardian]}

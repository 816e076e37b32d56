# The cast of the boxed party game, at every size. Only the pack grows.
name: hollow
description: The box game's cast, with a seer, a witch, an avenger and a cupid.
words: hollow

rules:
  first_phase: night
  pack_may_pass: false  # a pack that does not choose attacks at random

roles:
  witch:
    extends: witch
    abilities: [{when: agreed, do: {tell: self, say: "The pack has chosen {target}.", as: victim}}]
  avenger:  # the box's hunter
    abilities: [{verb: shoot, when: dying, do: kill}]

setups:  # four players who can prove who they are make a strong village, so the pack is large
  - {players: 8-11, wolves: 3, roles: [seer, witch, avenger, cupid]}
  - {players: 12-15, wolves: 4, roles: [seer, witch, avenger, cupid]}
  - {players: 16-18, wolves: 5, roles: [seer, witch, avenger, cupid]}

# The cast of the boxed party game, at every size. One wolf more swings a game by some 40 points,
# so where the pack has just grown the village gets a mayor, and at 12 a guardian too.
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
  - {players: 8, wolves: 3, roles: [seer, witch, avenger, cupid]}
  - {players: 9, wolves: 3, pack: [werekitten, werekitten], roles: [seer, witch, avenger, cupid]}
  - {players: 10, wolves: 4, roles: [seer, witch, avenger, cupid, mayor]}
  - {players: 11, wolves: 4, roles: [seer, witch, avenger, cupid]}
  - {players: 12, wolves: 5, roles: [seer, witch, avenger, cupid, mayor, guardian]}
  - {players: 13-14, wolves: 5, roles: [seer, witch, avenger, cupid, mayor]}
  - {players: 15, wolves: 5, roles: [seer, witch, avenger, cupid]}
  - {players: 16-18, wolves: 6, roles: [seer, witch, avenger, cupid]}

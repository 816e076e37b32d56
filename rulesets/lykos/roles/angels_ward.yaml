extends: ward
until: [dusk, givers_death]
abilities:
  - when: struck
    rank: 10
    if: {all: [[pack, {how: feral}], {some: fallen_angel}]}
    do: {slay: giver, by: attacker, as: cover}
    chance: 50%

status: true
secret: true
until: [dusk, givers_death]
abilities:
  - when: struck
    rank: 30
    uses: 1
    unless: saved
    do:
      - {survive: true, unless: {all: [[pack, {how: feral}], {some: fallen_angel}]}}
      - {slay: giver, by: attacker, as: cover}

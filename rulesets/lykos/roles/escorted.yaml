# The bodyguard dies of the first attack that no other shield stops.
extends: ward
until: [dusk, givers_death]
abilities:
  - when: struck
    rank: 30
    uses: 1
    unless: [saved, {giver: dying}]
    do:
      - {survive: true, unless: {self: laid_bare}}
      - if: {how: pack}
        then: {slay: giver, by: nobody, as: [cover, packs_doing]}
        else: {slay: giver, by: attacker, as: cover}

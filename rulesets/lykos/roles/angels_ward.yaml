# Stops one attack, or else may cost the angel's life.
extends: ward
until: [dusk, givers_death]
abilities:
  - {when: struck, rank: 9, needs: laid_bare, do: [{slay: giver, by: nobody, as: [cover, packs_doing], chance: 50%}, {take: angels_ward}]}
  - when: struck
    rank: 10
    uses: 1
    unless: [saved, {self: laid_bare}, {giver: dying}]
    do: [survive, {tell: all, as: warded, say: "{player} was attacked, but lives."}]

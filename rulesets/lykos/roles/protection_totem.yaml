# Stops one attack, from that same night until the next dusk.
extends: ward
abilities:
  - when: struck
    rank: 10
    uses: 1
    unless: [saved, {self: laid_bare}]
    do: [survive, {tell: all, as: warded, say: "{player} was attacked, but lives."}]

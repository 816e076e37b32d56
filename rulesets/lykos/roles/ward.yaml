# Stops one attack, unless a wolf makes it while a fallen angel lives.
status: true
secret: true
until: dusk
abilities:
  - when: struck
    rank: 10
    uses: 1
    unless: [saved, {all: [[pack, {how: feral}], {some: fallen_angel}]}]
    do: [survive, {tell: all, as: warded, say: "{player} was attacked, but lives."}]

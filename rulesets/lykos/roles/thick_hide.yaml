status: true
secret: true
until: [dawn, new_role]
abilities:
  - when: struck
    rank: 20
    uses: 1
    if: [vampire, {all: [[pack, {how: feral}], {none: fallen_angel}]}]
    do: survive

# What the shields extend. While a fallen angel lives, none of them holds against a wolf.
status: true
secret: true
until: dusk
abilities:
  - when: struck
    rank: 8
    if: {all: [{some: fallen_angel}, [{how: pack}, {how: feral}, wolf, fallen_angel]]}
    do: {give: laid_bare}

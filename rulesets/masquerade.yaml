description: Wild children change sides, and some roles are dealt by lot.
extends: lykos/table.yaml
pools:
  guardian_angel_or_vigilante: [guardian_angel, vigilante]
  seer_or_village_drunk: [seer, village_drunk]
  shaman_or_wolf_shaman: [shaman, wolf_shaman]
setups:
  - players: 6
    wolves: 1
    roles: [augur, wild_child]
  - players: 7
    wolves: 1
    roles: [augur, wild_child]
    draw: {guardian_angel_or_vigilante: 1}
  - players: 8
    wolves: 1
    roles: [augur, 2x wild_child]
    draw: {guardian_angel_or_vigilante: 1}
  - players: 9
    wolves: 1
    roles: [augur, 2x wild_child, amnesiac]
    draw: {guardian_angel_or_vigilante: 1}
  - players: 10
    wolves: 2
    roles: [augur, 2x wild_child, amnesiac]
    draw: {guardian_angel_or_vigilante: 1, seer_or_village_drunk: 1}
  - players: 11
    wolves: 2
    roles: [augur, 2x wild_child, amnesiac]
    traits: [gunner]
    draw: {guardian_angel_or_vigilante: 1, seer_or_village_drunk: 1}
  - players: 12
    wolves: 3
    pack: [werekitten]
    roles: [augur, 2x wild_child, amnesiac]
    traits: [gunner]
    draw: {guardian_angel_or_vigilante: 1, seer_or_village_drunk: 1}
  - players: 13-14
    wolves: 3
    pack: [werekitten]
    roles: [augur, guardian_angel, vigilante, 2x wild_child, amnesiac]
    traits: [gunner]
    draw: {seer_or_village_drunk: 1}
  - players: 15
    wolves: 3
    pack: [werekitten]
    roles: [augur, guardian_angel, vigilante, 2x wild_child, amnesiac, sorcerer]
    traits: [gunner]
    draw: {seer_or_village_drunk: 1}
  - players: 16-17
    wolves: 3
    pack: [2x wolf, werekitten]
    roles: [augur, guardian_angel, vigilante, 2x wild_child, amnesiac, sorcerer]
    traits: [gunner]
    draw: {seer_or_village_drunk: 1, shaman_or_wolf_shaman: 1}
    wild: true  # so a wolf shaman is one more wolf
  - players: 18-19
    wolves: 4
    pack: [3x wolf, werekitten]
    roles: [augur, guardian_angel, vigilante, 2x wild_child, 2x amnesiac, sorcerer, detective]
    traits: [gunner]
    draw: {seer_or_village_drunk: 1, shaman_or_wolf_shaman: 1}
    wild: true
  - players: 20
    wolves: 5
    pack: [3x wolf, werekitten, fallen_angel]
    roles: [augur, guardian_angel, vigilante, 2x wild_child, 2x amnesiac, sorcerer, detective]
    traits: [2x gunner]
    draw: {seer_or_village_drunk: 1, shaman_or_wolf_shaman: 1}
    wild: true
  - players: 21-23
    wolves: 5
    pack: [3x wolf, werekitten, fallen_angel]
    roles: [augur, guardian_angel, vigilante, 2x wild_child, 2x amnesiac, sorcerer, detective, crazed_shaman]
    traits: [2x gunner]
    draw: {seer_or_village_drunk: 1, shaman_or_wolf_shaman: 1}
    wild: true
  - players: 24
    wolves: 5
    pack: [3x wolf, werekitten, fallen_angel]
    roles: [augur, guardian_angel, vigilante, 3x wild_child, 2x amnesiac, sorcerer, detective, crazed_shaman,
      priest, vengeful_ghost]
    traits: [2x gunner]
    draw: {seer_or_village_drunk: 1, shaman_or_wolf_shaman: 1}
    wild: true

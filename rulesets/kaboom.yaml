description: Mad scientists, shifting seats and a blessed wolf.
extends: lykos/table.yaml
words: [lykos, kaboom]
roles:  # two different plain wolves hold these on top of their own role
  blessed_villager: {extends: blessed_villager, fits: wolf}
  oracle: {extends: oracle, until: end, fits: {all: [wolf, {not: blessed_villager}]}}
setups:
  - players: 6
    wolves: 1
    roles: [crazed_shaman, mad_scientist, insomniac, vengeful_ghost]
    traits: [blessed_villager]
  - players: 7
    wolves: 1
    roles: [crazed_shaman, mad_scientist, insomniac, vengeful_ghost, master_of_teleportation]
    traits: [blessed_villager]
  - players: 8-9
    wolves: 2
    roles: [crazed_shaman, mad_scientist, insomniac, vengeful_ghost, master_of_teleportation]
    traits: [blessed_villager]
  - players: 10
    wolves: 2
    roles: [crazed_shaman, 2x mad_scientist, insomniac, vengeful_ghost, master_of_teleportation]
    traits: [blessed_villager, oracle]
  - players: 11-12
    wolves: 2
    roles: [2x crazed_shaman, 2x mad_scientist, insomniac, vengeful_ghost, master_of_teleportation]
    traits: [blessed_villager, oracle]
  - players: 13
    wolves: 3
    roles: [2x crazed_shaman, 2x mad_scientist, insomniac, vengeful_ghost, master_of_teleportation]
    traits: [blessed_villager, oracle]
  - players: 14
    wolves: 3
    roles: [2x crazed_shaman, 2x mad_scientist, insomniac, vengeful_ghost, master_of_teleportation, detective]
    traits: [blessed_villager, oracle]
  - players: 15
    wolves: 3
    roles: [2x crazed_shaman, 2x mad_scientist, insomniac, 2x vengeful_ghost, master_of_teleportation,
      detective]
    traits: [blessed_villager, oracle]
  - players: 16
    wolves: 3
    roles: [2x crazed_shaman, 3x mad_scientist, insomniac, 2x vengeful_ghost, master_of_teleportation,
      detective]
    traits: [blessed_villager, oracle]
  - players: 17-18
    wolves: 4
    pack: [wolf_gunner]
    roles: [2x crazed_shaman, 3x mad_scientist, insomniac, 2x vengeful_ghost, master_of_teleportation,
      detective]
    traits: [blessed_villager, oracle]
  - players: 19
    wolves: 4
    pack: [wolf_gunner]
    roles: [2x crazed_shaman, 3x mad_scientist, insomniac, 2x vengeful_ghost, master_of_teleportation,
      detective, priest]
    traits: [blessed_villager, oracle]
  - players: 20
    wolves: 4
    pack: [wolf_gunner]
    roles: [2x crazed_shaman, 3x mad_scientist, insomniac, 2x vengeful_ghost, 2x master_of_teleportation,
      detective, priest]
    traits: [blessed_villager, oracle]
  - players: 21
    wolves: 5
    pack: [wolf_gunner]
    roles: [2x crazed_shaman, 3x mad_scientist, insomniac, 2x vengeful_ghost, 2x master_of_teleportation,
      detective, priest]
    traits: [blessed_villager, oracle]
  - players: 22
    wolves: 5
    pack: [wolf_gunner]
    roles: [2x crazed_shaman, 4x mad_scientist, insomniac, 2x vengeful_ghost, 2x master_of_teleportation,
      detective, priest]
    traits: [blessed_villager, oracle]
  - players: 23-24
    wolves: 5
    pack: [wolf_gunner]
    roles: [2x crazed_shaman, 4x mad_scientist, insomniac, 3x vengeful_ghost, 2x master_of_teleportation,
      detective, priest]
    traits: [blessed_villager, oracle]

description: A mad scientist takes the neighbours along, and each gun has one bullet.
extends: lykos/table.yaml
words: [lykos, mad]
roles:  # the village's guns take a seat, and every gun has one bullet
  gunner:
    extends: gunner
    trait: false
    tags: safe
    abilities:
      - verb: shoot
        when: day
        uses: 1
        do:
          chance: 75%
          unless: werekitten
          then: {chance: 20%, then: {give: deadly_bullet}, else: {give: grazing_bullet}}
          else: [{give: stray_bullet}, {slay: self, as: [backfired, misfire], chance: 5%}]
  sharpshooter:
    extends: sharpshooter
    trait: false
    tags: safe
    abilities:
      - verb: shoot
        when: day
        uses: 1
        do:
          unless: werekitten
          then: {give: deadly_bullet}
          else: {give: stray_bullet}
  wolf_gunner:
    extends: wolf_gunner
    abilities:
      - verb: shoot
        when: day
        uses: 1
        do:
          chance: 70%
          unless: wolfchat
          then: {chance: 60%, then: {give: deadly_bullet}, else: {give: grazing_bullet}}
          else: {give: stray_bullet}
pools:
  gunner_or_sharpshooter: [4x gunner, sharpshooter]
setups:
  - players: 7
    wolves: 1
    roles: [seer, mad_scientist, cultist]
  - players: 8-9
    wolves: 1
    roles: [seer, mad_scientist, traitor]
    draw: {gunner_or_sharpshooter: 1}
  - players: 10-11
    wolves: 2
    pack: [werecrow]
    roles: [seer, mad_scientist, traitor]
    traits: [cursed_villager]
    draw: {gunner_or_sharpshooter: 1}
  - players: 12-13
    wolves: 2
    pack: [werecrow]
    roles: [seer, mad_scientist, cultist, traitor, detective]
    traits: [cursed_villager]
    draw: {gunner_or_sharpshooter: 1}
  - players: 14
    wolves: 3
    pack: [werecrow]
    roles: [seer, mad_scientist, cultist, traitor, detective, vengeful_ghost]
    traits: [cursed_villager]
    draw: {gunner_or_sharpshooter: 1}
  - players: 15-16
    wolves: 3
    pack: [werecrow]
    roles: [seer, mad_scientist, cultist, traitor, detective, vengeful_ghost, harlot]
    traits: [cursed_villager]
    draw: {gunner_or_sharpshooter: 1}
  - players: 17
    wolves: 4
    pack: [werecrow, wolf_cub]
    roles: [seer, mad_scientist, cultist, traitor, detective, vengeful_ghost, harlot, jester]
    traits: [cursed_villager, assassin]
    draw: {gunner_or_sharpshooter: 1}
  - players: 18-19
    wolves: 4
    pack: [werecrow, wolf_cub]
    roles: [seer, mad_scientist, cultist, traitor, detective, vengeful_ghost, harlot, jester, hunter]
    traits: [cursed_villager, assassin]
    draw: {gunner_or_sharpshooter: 1}
  - players: 20
    wolves: 5
    pack: [werecrow, wolf_cub, wolf_gunner]
    roles: [seer, mad_scientist, cultist, traitor, detective, vengeful_ghost, harlot, jester, hunter]
    traits: [cursed_villager, assassin]
    draw: {gunner_or_sharpshooter: 1}
  - players: 21
    wolves: 5
    pack: [werecrow, wolf_cub, wolf_gunner]
    roles: [seer, mad_scientist, cultist, traitor, detective, vengeful_ghost, harlot, jester, hunter,
      blessed_villager]
    traits: [cursed_villager, assassin]
    draw: {gunner_or_sharpshooter: 1}
  - players: 22-24
    wolves: 5
    pack: [werecrow, wolf_cub, wolf_gunner]
    roles: [seer, mad_scientist, cultist, traitor, detective, vengeful_ghost, harlot, jester, hunter,
      blessed_villager, time_lord]
    traits: [2x cursed_villager, assassin]
    draw: {gunner_or_sharpshooter: 1}

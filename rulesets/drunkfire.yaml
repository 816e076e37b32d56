description: Nearly everyone has a gun, and many are drunk.
extends: lykos/table.yaml
words: [lykos, drunkfire]
timers: {day: 480, small_day: 240, night: 60}
endings:
  all_dead: {winner: everyone, alone: true}
roles:
  gunner:  # wilder, and deadlier
    extends: gunner
    abilities:
      - verb: shoot
        when: day
        needs: {not: village_drunk}
        uses: 12%
        do:
          chance: 50%
          unless: werekitten
          then: {chance: 80%, then: {give: deadly_bullet}, else: {give: grazing_bullet}}
          else: [{give: stray_bullet}, {slay: self, as: [backfired, misfire], chance: 10%}]
      - verb: shoot
        when: day
        needs: village_drunk
        uses: {3: 3, 9: 6, 17: 9}
        do:
          chance: 25%
          unless: werekitten
          then: {chance: 65%, then: {give: deadly_bullet}, else: {give: grazing_bullet}}
          else: [{give: stray_bullet}, {slay: self, as: [backfired, misfire], chance: 15%}]
  wolf_gunner:
    extends: wolf_gunner
    abilities:
      - verb: shoot
        when: day
        uses: 6%
        do: &sure {unless: wolfchat, then: {give: deadly_bullet}, else: {give: stray_bullet}}
  stolen_gun:
    extends: stolen_gun
    abilities: [{verb: shoot, when: day, uses: 1, do: *sure}]
setups:
  - players: 8-9
    wolves: 1
    pack: [wolf_gunner]
    roles: [traitor, seer, 2x village_drunk]
    traits: [cursed_villager, 3x gunner, 2x sharpshooter]
  - players: 10-11
    wolves: 2
    pack: [2x wolf_gunner]
    roles: [traitor, seer, 3x village_drunk]
    traits: [cursed_villager, 4x gunner, 2x sharpshooter]
  - players: 12-13
    wolves: 2
    pack: [2x wolf_gunner]
    roles: [traitor, seer, 4x village_drunk, hag, crazed_shaman]
    traits: [cursed_villager, 4x gunner, 3x sharpshooter]
  - players: 14-15
    wolves: 3
    pack: [3x wolf_gunner]
    roles: [traitor, 2x seer, 4x village_drunk, hag, crazed_shaman]
    traits: [cursed_villager, 5x gunner, 3x sharpshooter, assassin]
  - players: 16-17
    wolves: 3
    pack: [3x wolf_gunner]
    roles: [2x traitor, 2x seer, 5x village_drunk, hag, crazed_shaman]
    traits: [cursed_villager, 5x gunner, 4x sharpshooter, assassin]

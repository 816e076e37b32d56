description: One death sets off the next. If all die, all win.
extends: lykos/table.yaml
words: [lykos, rapidfire]
timers: {day: 480, small_day: 240}
endings:
  all_dead: {winner: everyone, alone: true}
setups:
  - players: 6-7
    wolves: 1
    roles: [seer, mad_scientist]
    traits: [cursed_villager]
  - players: 8-9
    wolves: 2
    pack: [wolf_cub]
    roles: [seer, mad_scientist, hunter]
    traits: [cursed_villager, assassin]
  - players: 10-11
    wolves: 2
    pack: [wolf_cub]
    roles: [seer, mad_scientist, hunter, traitor, matchmaker, time_lord]
    traits: [cursed_villager, assassin, sharpshooter]
  - players: 12-14
    wolves: 3
    pack: [wolf_cub]
    roles: [seer, mad_scientist, hunter, traitor, matchmaker, time_lord, vengeful_ghost]
    traits: [cursed_villager, assassin, sharpshooter]
  - players: 15-17
    wolves: 4
    pack: [2x wolf_cub]
    roles: [seer, mad_scientist, hunter, traitor, matchmaker, time_lord, vengeful_ghost, augur, amnesiac]
    traits: [cursed_villager, 2x assassin, sharpshooter]
  - players: 18-21
    wolves: 5
    pack: [2x wolf_cub]
    roles: [seer, 2x mad_scientist, 2x hunter, traitor, matchmaker, 2x time_lord, vengeful_ghost, augur,
      amnesiac]
    traits: [2x cursed_villager, 2x assassin, sharpshooter]
  - players: 22-24
    wolves: 6
    pack: [2x wolf_cub]
    roles: [seer, 2x mad_scientist, 2x hunter, traitor, 2x matchmaker, 2x time_lord, 2x vengeful_ghost, augur,
      amnesiac]
    traits: [2x cursed_villager, 2x assassin, sharpshooter]

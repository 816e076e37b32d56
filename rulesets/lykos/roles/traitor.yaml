# Seems a villager even in death, and turns wolf when no other is left.
extends: wolf_friend
tags: [wolfchat, counted]
dies_as: plain
abilities:
  - when: {gone: killer}
    rank: 60
    do:
      - {become: wolf}
      - {take: cursed_villager}
      - {tell: all, as: traitor_turns, say: "The last wolf is dead, yet the howling goes on: there is a new one."}

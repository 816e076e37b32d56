# Turns wolf instead of dying of the pack's attack.
tags: changing
seems: plain
abilities:
  - when: attacked
    rank: 60
    needs: {not: [pack, immunized]}
    do:
      - survive
      - {become: wolf, as: at_once}
      - {tell: all, as: new_wolf, say: "A new voice has joined the howling: there is one more wolf."}

# Turns wolf instead of dying of the pack's attack.
tags: changing
seems: plain
abilities:
  - when: attacked
    rank: 60
    uses: 1
    unless: {self: immunized}
    do: [survive, {become: wolf}, {tell: all, as: new_wolf, say: "A new voice has joined the howling: there is one more wolf."}]

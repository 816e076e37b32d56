# Learns at once whether another player seems a wolf.
tags: [safe, spy, nocturnal]
abilities:
  - verb: see
    instant: true
    if: {count: {all: [deceit_totem, [self, target]]}, least: 1, most: 1}
    do: {inspect: side, as: reversed}
    else: {inspect: side}

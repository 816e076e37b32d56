# Learns at once whether another player seems a wolf.
tags: [safe, spy, nocturnal]
until: end
abilities:
  - verb: see
    instant: true
    if: [{all: [deceit_totem, {not: {self: deceit_totem}}]}, {all: [{not: deceit_totem}, {self: deceit_totem}]}]
    do: {inspect: side, as: reversed}
    else: {inspect: side}

# Is shown at once what another player seems to be.
tags: [safe, spy, nocturnal]
abilities:
  - verb: see
    instant: true
    if: [{all: [deceit_totem, {not: {self: deceit_totem}}]}, {all: [{not: deceit_totem}, {self: deceit_totem}]}]
    do: {inspect: role, as: reversed}
    else: {inspect: role}

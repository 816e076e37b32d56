# Is shown at once what another player seems to be.
tags: [safe, spy, nocturnal]
abilities:
  - verb: see
    instant: true
    if: {count: {all: [deceit_totem, [self, target]]}, least: 1, most: 1}
    do: {inspect: role, as: reversed}
    else: {inspect: role}

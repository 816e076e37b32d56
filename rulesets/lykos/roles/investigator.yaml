# Learns each day whether two players are on one side.
tags: [safe, spy]
abilities:
  - verb: id
    when: day
    targets: 2
    final: true
    if: {second: [{teammates: first}, {linked: beloved, to: first}, {all: [alone, {first: alone}]}]}
    do: {tell: self, as: same_side, say: "{names} are on the same side.", with: {names: [first, second]}}
    else: {tell: self, as: other_sides, say: "{names} are on different sides.", with: {names: [first, second]}}

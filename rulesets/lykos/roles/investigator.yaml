# Learns each day whether two players are on one side. All loners are, and so are lovers.
tags: [safe, spy]
abilities:
  - verb: id
    when: day
    targets: 2
    final: true
    if:
      - {count: {all: [target, {will_be: village}]}, least: 2}
      - {count: {all: [target, {will_be: wolves}]}, least: 2}
      - {count: {all: [target, {will_be: vampires}]}, least: 2}
      - {count: {all: [target, {will_be: alone}]}, least: 2}
      - {second: {linked: beloved, to: first}}
    do: {tell: self, as: same_side, say: "{names} are on the same side.", with: {names: [first, second]}}
    else: {tell: self, as: other_sides, say: "{names} are on different sides.", with: {names: [first, second]}}

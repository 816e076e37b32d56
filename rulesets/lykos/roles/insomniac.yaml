# Learns each dawn which neighbours have a role that is up at night.
tags: nocturnal
seems: plain
abilities:
  - when: dawn
    if: {some: {all: [neighbours, nocturnal]}}
    do: {tell: self, as: neighbours_awake, say: "You heard {names} up and about last night.", with: {names: {all: [neighbours, nocturnal]}}}
    else: {tell: self, as: neighbours_asleep, say: "You heard nothing from {names} last night.", with: {names: neighbours}}

# Learns each morning which neighbours have a role that is up at night.
tags: nocturnal
seems: plain
abilities:
  - when: morning
    do: {tell: self, as: neighbours_awake, say: "Of your neighbours, up last night: {names}.", with: {names: {all: [neighbours, nocturnal]}}}

# Seems a wolf, shrugs off one bite a night, and if alive takes any side's win.
team: alone
tags: [ominous, stealer]
seems: wolf
abilities: [{when: dusk, do: {give: thick_hide}}]
endings:
  monster:
    rank: 20
    if:
      all:
        - alive
        - - {none: [killer, vampire]}
          - all:
              - {count: {all: [counted, {not: absent}]}, least: {half: {not: absent}}}
              - {none: {all: [vampire, {not: absent}]}}
          - all:
              - {count: {all: [vampire, {not: absent}]}, least: {half: {not: absent}}}
              - {none: {all: [counted, {not: absent}]}}

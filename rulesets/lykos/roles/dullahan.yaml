# Wins if everyone on his list is dead.
team: alone
tags: [nocturnal, armed]
wins: {none: {given: listed}}
abilities:
  - when: gained
    if: {none: {all: [{given: listed}, [alive, dead]]}}
    do: {give: listed, to: {random: {not: self}, count: {3: 1, 6: 2, 8: 3, 10: 4, 13: 5, 18: 6, 23: 7}}}
  - {when: dusk, do: {tell: self, as: the_list, say: "Still alive on your list: {names}.", with: {names: {given: listed}}}}
  - {verb: kill, only: {given: listed}, do: attack}
  - {when: died, do: {attack: {random: {given: listed}}}}

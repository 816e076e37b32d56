# Wins if everyone on a secret list is dead at the end.
team: alone
tags: [nocturnal, deadly]
wins: {none: {given: listed}}
abilities:
  - {when: gained, do: {give: listed, to: {random: {not: self}, count: {3: 1, 6: 2, 8: 3, 10: 4, 13: 5, 18: 6, 23: 7}}}}
  - {when: dusk, if: {some: {given: listed}}, do: {tell: self, as: the_list, say: "Still alive on your list: {names}.", with: {names: {given: listed}}}}
  - {verb: kill, only: {given: listed}, do: attack}
  - {when: died, do: {attack: {random: {given: listed}}}}

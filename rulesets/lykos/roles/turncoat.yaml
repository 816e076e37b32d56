# Wins with the side that he chose last.
loses: anyone
team: alone
tags: changing
seems: plain
abilities:
  - {verb: side, names: team, needs: {not: resting}, always: true, do: [{give: sided, to: self}, {give: resting, to: self}]}

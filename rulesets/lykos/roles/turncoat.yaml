# Wins with the side chosen last, and may not choose on two nights running.
team: alone
tags: changing
seems: plain
loses: anyone
abilities:
  - {verb: side, names: team, needs: {not: resting}, always: true, do: [{give: sided, to: self}, {give: resting, to: self}]}

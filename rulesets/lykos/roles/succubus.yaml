# Entrances whomever she visits, and wins by day once all are entranced.
team: alone
tags: [ominous, nocturnal, stealer]
seems: wolf
abilities:
  - verb: visit
    instant: true
    needs: {not: hosting}
    do:
      - {give: away, to: self}
      - {give: hosting}
      - {tell: target, as: visited, say: "{player} spends the night with you."}
      - {give: entranced, unless: succubus}
endings:
  succubus:
    rank: 30
    if: [{all: [day, alive, {none: {not: [succubus, entranced, absent]}}]}, {all: [{some: anyone}, {none: {not: entranced}}]}]

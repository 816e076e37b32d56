# Entrances whomever she visits, and wins by day once all are entranced.
team: alone
tags: [ominous, nocturnal, stealer]
seems: wolf
knows: succubus
abilities:
  - verb: visit
    instant: true
    needs: {not: hosting}
    do:
      - {give: away, to: self}
      - {give: hosting}
      - {tell: target, as: visited, say: "{player} spends the night with you."}
      - {give: entranced, unless: succubus}
      - {take: listed, to: succubus, if: dullahan}
  - {when: gained, do: {take: entranced}}
  - {when: died, do: {give: lamented}}
endings:
  succubus:
    rank: 30
    if: {all: [day, {some: [succubus, entranced]}, {none: {not: [succubus, entranced, absent]}}]}

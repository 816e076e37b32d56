# Sleeps at another's house, which is deadly if a wolf lives or calls there.
tags: [safe, nocturnal]
abilities:
  - verb: visit
    instant: true
    needs: {not: hosting}
    do:
      - {give: away, to: self}
      - {give: hosting}
      - {tell: target, as: visited, say: "{player} spends the night with you."}
      - {give: entranced, to: self, by: target, if: succubus}

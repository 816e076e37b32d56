# Names a role, and is shown a third of the living, one of whom has it.
tags: [safe, spy, nocturnal]
abilities:
  - verb: pray
    names: role
    instant: true
    if: {some: [that, {will_be: that}]}
    do:
      tell: self
      as: prayer_answered
      say: "One of these is {that}: {names}."
      with:
        names:
          - &holder {random: [that, {will_be: that}]}
          - {random: {not: [self, *holder]}, count: {3: 0, 6: 1, 9: 2, 12: 3, 15: 4, 18: 5, 21: 6, 24: 7}}
    else: {tell: self, as: prayer_unanswered, say: "Nobody alive is {that}."}

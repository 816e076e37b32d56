# Names a role, and is shown a third of the living, one of whom has it.
tags: [safe, spy, nocturnal]
abilities:
  - verb: pray
    names: role
    instant: true
    if: {some: {all: [{will_be: that}, {not: self}]}}
    do:
      tell: self
      as: prayer_answered
      say: "One of these is {that}: {names}."
      with:
        names:
          - {random: {all: [{will_be: that}, {not: self}]}}
          - {random: {not: [self, {will_be: that}]}, count: {3: 0, 6: 1, 9: 2, 12: 3, 15: 4, 18: 5, 21: 6, 24: 7}}
    else: {tell: self, as: prayer_unanswered, say: "No other player is {that}."}

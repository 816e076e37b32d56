# Takes himself for a villager. His death speeds the game up.
thinks: plain
seems: plain
abilities:
  - when: died
    do:
      - {hurry: 60, as: day}
      - {hurry: 30, as: night}
      - {tell: all, as: time_quickens, say: "The clocks begin to race: days now last a minute, and nights half of one."}

# A bite that no shield stops costs its victim only tomorrow's vote.
status: true
secret: true
until: dawn
abilities: [{when: struck, rank: 40, if: {how: bite}, do: [survive, {give: drained}, {give: narcolepsy_totem}]}]

# Has a few shots by day, which may miss, wound, kill or burst the gun. A drunk has more, and aims worse.
extends: armed
abilities:
  - verb: shoot
    when: day
    needs: {not: village_drunk}
    uses: 12%
    do:
      chance: 75%
      unless: werekitten
      then: {chance: 20%, then: {give: deadly_bullet}, else: {give: grazing_bullet}}
      else: [{give: stray_bullet}, {slay: self, as: [backfired, misfire], chance: 5%}]
  - verb: shoot
    when: day
    needs: village_drunk
    uses: {3: 3, 9: 6, 17: 9}
    do:
      chance: 50%
      unless: werekitten
      then: {chance: 5%, then: {give: deadly_bullet}, else: {give: grazing_bullet}}
      else: [{give: stray_bullet}, {slay: self, as: [backfired, misfire], chance: 10%}]

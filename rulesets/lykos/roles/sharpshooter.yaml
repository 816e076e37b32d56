# Has fewer shots than a gunner, and never misses unless drunk.
extends: armed
abilities:
  - verb: shoot
    when: day
    needs: {not: village_drunk}
    uses: 6%
    do:
      unless: werekitten
      then: {give: deadly_bullet}
      else: {give: stray_bullet}
  - verb: shoot
    when: day
    needs: village_drunk
    uses: {3: 3, 17: 6}
    do:
      chance: 75%
      unless: werekitten
      then: {chance: 85%, then: {give: deadly_bullet}, else: {give: grazing_bullet}}
      else: [{give: stray_bullet}, {slay: self, as: [backfired, misfire], chance: 5%}]

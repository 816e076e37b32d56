# Has fewer shots than a gunner, and never misses.
trait: true
until: end
tags: safe
fits: {all: [[village, alone], {not: [innocent, changing]}]}
abilities:
  - verb: shoot
    when: day
    needs: {not: village_drunk}
    uses: 6%
    do:
      - &fire {tell: all, as: gunshot, say: "{player} fires at {target}!"}
      - {unless: werekitten, then: {give: shot_through}, else: &miss {tell: all, as: missed, say: "The shot goes wide."}}
  - verb: shoot
    when: day
    needs: village_drunk
    uses: {3: 3, 17: 6}
    do:
      - *fire
      - chance: 75%
        unless: werekitten
        then: {if: [pack, vengeful_ghost], then: &sure {give: shot_through}, else: {chance: 85%, then: *sure, else: {give: wounded}}}
        else: {chance: 5%, then: {slay: self, as: [backfired, misfire]}, else: *miss}
  - when: died
    needs: {can: shoot}
    if: {how: pack}
    do: {chance: 25%, then: {slay: {random: killer}, by: self}, else: {give: stolen_gun, to: {random: killer}}}

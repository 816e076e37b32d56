# Has a few shots by day, which may miss, wound, kill or burst the gun.
trait: true
until: end
tags: safe
fits: {all: [[village, alone], {not: [innocent, changing]}]}
abilities:
  - verb: shoot
    when: day
    needs: {not: [sharpshooter, village_drunk]}
    uses: 12%
    do:
      - &fire {tell: all, as: gunshot, say: "{player} fires at {target}!"}
      - chance: 75%
        unless: werekitten
        then: {if: [pack, vengeful_ghost], then: &sure {give: shot_through}, else: {chance: 20%, then: *sure, else: {give: wounded}}}
        else: {chance: 5%, then: &burst {slay: self, as: [backfired, misfire]}, else: &miss {tell: all, as: missed, say: "The shot goes wide."}}
  - verb: shoot
    when: day
    needs: {all: [village_drunk, {not: sharpshooter}]}
    uses: {3: 3, 9: 6, 17: 9}
    do:
      - *fire
      - chance: 50%
        unless: werekitten
        then: {if: [pack, vengeful_ghost], then: *sure, else: {chance: 5%, then: *sure, else: {give: wounded}}}
        else: {chance: 10%, then: *burst, else: *miss}
  - when: died
    needs: {all: [{can: shoot}, {not: sharpshooter}]}
    if: {how: pack}
    do: {chance: 25%, then: {slay: {random: killer}, by: self}, else: {give: stolen_gun, to: {random: killer}}}

# What the village's guns extend. Killed by the pack while loaded, their holder may shoot back,
# and a wolf takes a bullet that is left.
trait: true
until: end
fits: {all: [[village, alone], {not: [innocent, changing]}]}
abilities:
  - when: died
    needs: {can: shoot}
    if: {how: pack}
    do:
      chance: 25%
      then:
        - to: {random: killer}
          then: {if: werekitten, then: {give: stray_bullet}, else: {give: deadly_bullet}}
        - {give: stolen_gun, to: {random: {all: [killer, {not: deadly_bullet}]}}, if: {self: {can: shoot, count: 2}}}
      else: {give: stolen_gun, to: {random: killer}}

# A dead gunner's last bullet, in a wolf's hands.
status: true
until: end
abilities:
  - verb: shoot
    when: day
    uses: 1
    do:
      chance: 70%
      unless: wolfchat
      then: {chance: 60%, then: {give: deadly_bullet}, else: {give: grazing_bullet}}
      else: {give: stray_bullet}

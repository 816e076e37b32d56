# A wolf with a gun, which never hits the wolves' chat.
extends: wolf
abilities:
  - verb: shoot
    when: day
    uses: 6%
    do:
      chance: 70%
      unless: wolfchat
      then: {chance: 60%, then: {give: deadly_bullet}, else: {give: grazing_bullet}}
      else: {give: stray_bullet}

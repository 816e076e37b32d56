# A dead gunner's last bullet.
status: true
until: end
abilities:
  - verb: shoot
    when: day
    uses: 1
    do: &wolf_shot
      - {tell: all, as: gunshot, say: "{player} fires at {target}!"}
      - chance: 70%
        unless: wolfchat
        then: {if: vengeful_ghost, then: &sure {give: shot_through}, else: {chance: 60%, then: *sure, else: {give: wounded}}}
        else: {tell: all, as: missed, say: "The shot goes wide."}

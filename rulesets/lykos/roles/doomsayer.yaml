# A wolf who also foresees a fate for another player, which then comes true.
extends: wolf
abilities:
  - verb: see
    draws: fates
    told: false
    spares: wolfchat
    repeat: false
    instant: true
    in_chat: shown
    do: [{give: that}, {tell: self, as: foreseen, say: "{target} will be {that}."}]

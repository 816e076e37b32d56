# A wolf who also gives a totem each night.
extends: wolf
abilities:
  - verb: give
    aliases: totem
    draws: wolf_shaman_totems
    self: true
    repeat: false
    forced: true
    in_chat: shown
    do: [{give: that}, {give: totem_bearer}]

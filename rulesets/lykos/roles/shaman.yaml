# Must give away the totem that he draws each night.
tags: [safe, nocturnal]
abilities:
  - verb: give
    aliases: totem
    draws: shaman_totems
    self: true
    repeat: false
    forced: true
    do: [{give: that}, {tell: all, as: holds_a_totem, say: "{target} has been given a totem."}]

# Gives a totem each night without knowing which, and has no side.
team: alone
tags: nocturnal
loses: anyone
abilities:
  - verb: give
    aliases: totem
    draws: crazed_shaman_totems
    told: false
    self: true
    repeat: false
    forced: true
    do: [{give: that}, {tell: all, as: holds_a_totem, say: "{target} has been given a totem."}]

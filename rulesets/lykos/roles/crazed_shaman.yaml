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
    do: [{give: that}, {give: totem_bearer}]

# Must give away the totem that he draws each night.
tags: [safe, nocturnal]
abilities:
  - verb: give
    aliases: totem
    draws: shaman_totems
    self: true
    repeat: false
    forced: true
    do: [{give: that}, {give: totem_bearer}]

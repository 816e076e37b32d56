# Shields a player until dusk, and may choose himself.
tags: [safe, nocturnal]
abilities:
  - verb: guard
    aliases: [protect, save]
    self: true
    repeat: false
    instant: true
    do: [{give: angels_ward}, {tell: target, as: guarded, say: "Someone watches over you tonight.", unless: self}]

# A first bite drains, and a later one kills.
team: vampires
tags: nocturnal
seems: plain
abilities:
  - {when: dusk, if: {some: drained}, do: {tell: self, as: the_drained, say: "Drained already: {names}.", with: {names: drained}}}
  - verb: bite
    spares: vampire
    in_chat: exclusive
    do: [{give: first_bite, unless: drained}, {attack: target, as: bite}]

# Seems a wolf, and attacks both neighbours on dying.
tags: ominous
seems: wolf
abilities:
  - {when: dusk, do: {tell: self, as: next_door, say: "You sit next to {names}.", with: {names: neighbours}}}
  - {when: died, do: {attack: neighbours}}

# A wolf who also learns at dawn whether a player's role is up at night.
extends: wolf
tags: [wolfchat, counted, killer, nocturnal, spy]
abilities:
  - verb: observe
    spares: wolfchat
    final: true
    in_chat: shown
    if: nocturnal
    do: {tell: self, as: was_up, say: "{target} was up last night."}
    else: {tell: self, as: slept, say: "{target} slept through the night."}

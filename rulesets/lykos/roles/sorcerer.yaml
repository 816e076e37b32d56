# Learns at once whether a player finds things out, and as what.
extends: wolf_friend
tags: [wolfchat, counted, nocturnal, spy]
abilities:
  - verb: observe
    spares: wolfchat
    instant: true
    in_chat: shown
    if: spy
    do: {inspect: truth}
    else: {tell: self, as: no_spy, say: "{target} has no gift for finding things out."}

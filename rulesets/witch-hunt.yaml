name: witch-hunt
description: Two cards are put aside unseen, so there may be no wolf. Dare you vote for peace?
extends: doctor

setups:
  # `discard` adds that many villagers to the deck, and puts that many cards aside unseen.
  # It also makes `peace` a candidate: the claim that there is no wolf.
  - {players: 4-17, wolves: 1, roles: [doctor, hunter], discard: 2}

# A wolf who may also block a player each night.
extends: werewolf
abilities:
  - {verb: block, do: block}

# Is seen with a totem, if he lives until morning.
extends: totem
abilities:
  - when: morning
    do: {tell: all, as: holds_a_totem, say: "{target} has been given a totem.", with: {target: self}}

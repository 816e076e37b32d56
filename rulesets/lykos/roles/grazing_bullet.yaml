# Wounds, but is deadly to most wolves and to a vengeful ghost.
extends: bullet
abilities:
  - when: gained
    if: {all: [[pack, vengeful_ghost], {not: tough_wolf}]}
    do: {attack: self, by: giver, as: slain}
    else: {give: sidelined}

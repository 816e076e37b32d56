# If the holder is killed that night or the next day, his killer is attacked.
extends: totem
from: now
abilities:
  - {when: died, if: {all: [{how: pack}, {not: {how: lair}}]}, do: {attack: {random: killer}}, else: {attack: attacker}}

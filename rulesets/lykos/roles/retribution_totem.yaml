extends: totem
from: now
abilities:
  - {when: died, if: {how: pack}, do: {attack: {random: killer}}, else: {attack: {random: {all: [attacker, alive]}}}}

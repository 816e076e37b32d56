# The first to aim a power at the holder swaps roles with him instead.
extends: totem
until: dawn
abilities:
  - when: targeted
    instant: true
    uses: 1
    unless: [dead, master_of_teleportation]
    do: [survive, {copy: actor}, {copy: self, by: actor}]

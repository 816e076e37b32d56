# A power that is aimed at the holder lands on one of his neighbours.
extends: totem
until: dawn
abilities: [{when: targeted, rank: 40, unless: master_of_teleportation, do: {redirect: {random: neighbours}}}]

# The holder's power lands on a neighbour of its target.
extends: totem
until: dawn
abilities: [{when: aiming, needs: {not: master_of_teleportation}, do: {redirect: {random: {neighbours: target}}}}]

extends: totem
until: dawn
abilities: [{when: aiming, do: {redirect: {random: {neighbours: target}}}}]

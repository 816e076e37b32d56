extends: totem
until: dawn
abilities: [{when: targeted, rank: 40, do: {redirect: {random: neighbours}}}]

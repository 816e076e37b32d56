extends: totem
until: dawn
abilities: [{when: died, if: {how: pack}, do: {give: rotting}}]

extends: totem
abilities: [{when: gained, do: {give: wounded}}]

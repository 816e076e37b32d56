# If the pack kills the holder the next night, it has no victim on the night after.
extends: totem
until: dawn
abilities: [{when: died, needs: {not: [vampire, immunized]}, if: {how: pack}, do: {give: rotting}}]

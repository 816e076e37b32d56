extends: totem
until: dawn
abilities:
  - when: attacked
    rank: 60
    uses: 1
    do:
      - survive
      - {become: doomsayer, if: {self: [{main: seer}, {main: oracle}, augur]}}
      - {become: wolf_shaman, if: {self: [shaman, crazed_shaman]}}
      - {then: [{become: fallen_angel}, {give: assassin}], if: {self: guardian_angel}}
      - {become: wolf_gunner, if: {self: {main: gunner}}}
      - {become: wolf}
      - {tell: all, as: new_wolf, say: "A new voice has joined the howling: there is one more wolf."}

# If the pack attacks the holder the next night, he turns wolf instead of dying.
extends: totem
until: dawn
abilities:
  - when: attacked
    rank: 60
    needs: {not: [pack, vampire, immunized]}
    do:
      - survive
      - {become: doomsayer, as: at_once, if: {self: [seer, oracle, augur]}}
      - {become: wolf_shaman, as: at_once, if: {self: [shaman, crazed_shaman]}}
      - {then: [{become: fallen_angel, as: at_once}, {give: assassin}], if: {self: guardian_angel}}
      - {become: wolf_gunner, as: at_once, if: {self: {main: gunner}}}
      - {become: wolf, as: at_once, unless: {self: pack}}
      - {tell: all, as: new_wolf, say: "A new voice has joined the howling: there is one more wolf."}

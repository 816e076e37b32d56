# Has a guest, who shares whatever befalls the house.
status: true
secret: true
until: dawn
abilities:
  - {when: struck, rank: 5, if: {how: house}, do: {attack: giver, by: attacker, as: [pack, visit]}}
  - {when: dawn, rank: 60, if: {all: [pack, {giver: harlot}]}, do: {attack: giver, as: [pack, lair]}}

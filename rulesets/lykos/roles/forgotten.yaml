status: true
secret: true
until: givers_new_role
abilities:
  - {when: dusk, from: 3, rank: 10, do: {become: that}}
  - {when: lynched, rank: 10, if: {self: revealing_totem}, do: {become: that}}

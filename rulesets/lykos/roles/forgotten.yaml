# Holds the role that an amnesiac will remember.
status: true
secret: true
abilities:
  - {when: dusk, from: 3, do: {become: that}}
  - {when: lynched, rank: 10, needs: revealing_totem, do: {become: that}}

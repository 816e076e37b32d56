extends: totem
votes: 2

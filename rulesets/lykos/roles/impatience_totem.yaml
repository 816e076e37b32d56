extends: totem
ballot: all

extends: totem
until: dawn

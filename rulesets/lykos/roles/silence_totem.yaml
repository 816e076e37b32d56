extends: totem
until: dawn
silenced: true

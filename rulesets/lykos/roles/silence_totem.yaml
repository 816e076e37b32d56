# The holder can use no power through the next day and night.
extends: totem
until: dawn
silenced: true

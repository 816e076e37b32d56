# Can use no power through the next day and night.
extends: silence_totem

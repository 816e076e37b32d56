# Turns wolf if the pack attacks tomorrow night.
extends: lycanthropy_totem

# Turns round what a seer or an oracle sees, if just one of looker and target holds it.
extends: totem
until: dawn

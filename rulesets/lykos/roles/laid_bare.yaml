# A fallen angel has broken this player's shields.
status: true
secret: true
until: dusk

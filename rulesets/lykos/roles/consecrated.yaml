# A ghost who must rest tonight.
status: true
secret: true
until: dawn
silenced: true

# Is attacked tonight.
status: true
secret: true
until: dawn
abilities: [{when: dawn, do: {attack: self, by: giver}}]

# An alpha wolf whose bite has taken.
status: true
secret: true

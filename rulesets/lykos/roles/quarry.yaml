# Whom an assassin has chosen.
status: true
secret: true
until: replaced

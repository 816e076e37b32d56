# Whom a wild child has chosen.
status: true
secret: true
until: [replaced, givers_new_role]

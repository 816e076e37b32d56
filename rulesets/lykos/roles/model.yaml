status: true
secret: true
until: [replaced, givers_new_role]

status: true
secret: true
until: givers_new_role

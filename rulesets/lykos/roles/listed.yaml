# On a dullahan's list.
status: true
secret: true
until: replaced

status: true
secret: true
until: replaced

status: true
secret: true
until: dawn

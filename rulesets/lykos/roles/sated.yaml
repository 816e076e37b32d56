status: true
secret: true

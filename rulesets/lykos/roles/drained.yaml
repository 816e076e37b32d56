status: true
until: end

# Can no longer be turned or made ill.
status: true
until: end

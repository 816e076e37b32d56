# Dies of a vampire's next bite.
status: true
until: end

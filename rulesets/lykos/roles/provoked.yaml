# An alpha wolf who may bite tonight.
status: true
secret: true
from: dusk
until: [dawn, givers_new_role]

# Lasts through the next day.
status: true
secret: true
from: morning
until: dusk

# What most totems extend: it lasts through the next day, and its holder is not told which it is.
status: true
secret: true
from: morning
until: dusk

# The pack has eaten something bad, and loses its next night.
status: true
secret: true
from: dusk
until: dawn

status: true
secret: true
from: dusk
until: dawn

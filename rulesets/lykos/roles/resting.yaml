# A turncoat who chose last night.
status: true
secret: true
from: morning
until: [dawn, new_role]

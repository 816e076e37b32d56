# The pack has eaten something bad, and loses its next night.
status: true
secret: true
from: dusk
until: dawn
abilities: [{when: gained, do: {tell: killer, as: sick_pack, say: "Your last meal was bad: the pack cannot kill tonight."}}]

# A dead cub, for whom the pack takes two victims on its next night.
status: true
secret: true
from: dusk
until: dawn
abilities:
  - when: dusk
    needs: {all: [dead, {none: {all: [rotting, dead]}}]}
    do: {tell: killer, as: angry_pack, say: "The pack will avenge its cub: name two victims tonight."}

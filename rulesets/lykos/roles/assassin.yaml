# Attacks his quarry as he dies.
trait: true
until: end
fits: {all: [[wolfchat, {all: [[deadly, {not: nocturnal}], {not: spy}]}], {not: [pack, vampire, traitor, innocent, changing]}]}
abilities:
  - {verb: target, needs: {all: [{none: {given: quarry}}, {not: village_drunk}]}, forced: true, do: {give: quarry}}
  - when: dusk
    needs: {all: [{none: {given: quarry}}, village_drunk]}
    do:
      to: {random: {not: self}}
      then: [{give: quarry}, {tell: self, as: quarry_drawn, say: "In your cups you have sworn to kill {target}."}]
  - {when: died, do: {attack: {given: quarry}}}

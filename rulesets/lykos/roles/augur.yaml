# Sees a colour for the target's true side.
tags: [safe, spy, nocturnal]
abilities:
  - verb: see
    instant: true
    do:
      - {tell: self, as: aura_red, say: "{target} has a red aura.", if: {will_be: [wolves, vampires]}}
      - {tell: self, as: aura_grey, say: "{target} has a grey aura.", if: {will_be: alone}}
      - {tell: self, as: aura_blue, say: "{target} has a blue aura.", if: {will_be: village}}

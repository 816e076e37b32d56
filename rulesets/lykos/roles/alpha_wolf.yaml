# On a night after a wolf's death, may bite a player into a wolf. That succeeds once in a game.
extends: wolf
abilities:
  - {when: {died: {any: [pack]}}, do: {give: provoked, to: self}}
  - {when: died, do: {give: provoked}}  # for a clone who takes the role
  - verb: bite
    needs: {all: [provoked, {not: sated}]}
    spares: wolfchat
    in_chat: shown
    rank: 60
    do: [{give: alphas_bite}, {attack: target, as: [pack, house]}]

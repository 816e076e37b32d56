# After a wolf's death, may once turn a player into a wolf.
extends: wolf
abilities:
  - {when: {died: {any: [pack]}}, do: {give: provoked}}
  - verb: bite
    needs: {all: [provoked, {not: sated}]}
    spares: wolfchat
    rank: 60
    do: [{give: alphas_bite}, {attack: target, as: [pack, house]}]

# A first bite drains, and a second kills.
team: vampires
tags: nocturnal
seems: plain
immune: [lycanthropy_totem, pestilence_totem, alphas_bite, diseased]
abilities: [{verb: bite, spares: vampire, do: [{give: vampires_bite}, {attack: target, as: bite}]}]

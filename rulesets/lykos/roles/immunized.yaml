status: true
until: end
immune: [lycanthropy_totem, pestilence_totem, alphas_bite, diseased]

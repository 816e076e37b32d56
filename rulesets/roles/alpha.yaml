# The wolf whose choice is the pack's. Dealt by a ruleset's `alpha_chance`.
trait: true
pack: true
leads: true
other_names: [alpha_wolf]

# Seems a wolf, and is not told.
trait: true
secret: true
until: end
tags: ominous
seems: wolf
other_names: cursed
fits: {not: [pack, seer, oracle, ominous, innocent]}

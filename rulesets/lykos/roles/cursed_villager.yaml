# Seems a wolf, and is not told, unless in the wolves' chat.
trait: true
secret: true
until: end
tags: ominous
seems: wolf
other_names: cursed
fits: {not: [pack, seer, oracle, ominous, innocent]}
abilities:
  - {when: gained, needs: wolfchat, do: {tell: self, as: own_curse, say: "You are cursed: a seer takes you for a wolf."}}

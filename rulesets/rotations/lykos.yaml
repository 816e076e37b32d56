# What `rotation = "lykos"` stands for. To change it, copy it to rotations/ in your rulesets' folder.
ruleset_needs: half
rotation:  # each mode's weight; the others are played only by a vote
  lykos: 40
  aleatoire: 5
  alpha: 5
  charming: 5
  evilvillage: 5
  foolish: 5
  guardian: 5
  lycan: 5
  mad: 5
  masquerade: 5
  mudkip: 5
  sleepy: 5
  noreveal: 1

# Learns a true role each day, at the risk of being noticed.
tags: [safe, spy]
abilities:
  - verb: id
    when: day
    final: true
    do:
      - {inspect: truth}
      - {tell: wolfchat, as: detective_noticed, say: "{player} is a detective.", chance: 40%}

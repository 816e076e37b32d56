# Dies in the place of the player whom he guards.
tags: [safe, nocturnal]
abilities:
  - verb: guard
    aliases: [protect, save]
    instant: true
    do: [{give: escorted}, {tell: target, as: guarded, say: "Someone watches over you tonight."}]

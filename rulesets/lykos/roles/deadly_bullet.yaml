# Only wounds a tough wolf or a succubus.
extends: bullet
abilities:
  - {when: gained, if: [tough_wolf, succubus], do: {give: sidelined}, else: {attack: self, by: giver, as: slain}}

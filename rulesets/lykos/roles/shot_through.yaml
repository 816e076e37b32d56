# A deadly bullet, which only wounds a tough wolf or a succubus.
status: true
secret: true
until: dusk
abilities:
  - {when: gained, if: [tough_wolf, succubus], do: {give: wounded}, else: {slay: self, by: giver, as: slain}}

# Stops one attack by a wolf or a vampire, and nobody hears of it.
extends: ward
abilities:
  - {when: struck, rank: 20, uses: 1, needs: {not: laid_bare}, if: [pack, vampire, {how: feral}], do: survive}

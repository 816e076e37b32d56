# Survives the first lynch, and is not told.
trait: true
secret: true
until: end
fits: {not: [innocent, stealer]}
abilities:
  - when: lynched
    rank: 20
    uses: 1
    do: [survive, {tell: all, as: is_the_mayor, say: "{player} turns out to be the mayor, whom nobody dares to hang."}]

status: true
until: end
loses: anyone
wins: {not: [{won: village}, {won: monster}, {won: demoniac}, {won: piper}, {won: succubus}, {won: fool}]}
abilities:
  - verb: kill
    needs: {all: [dead, {not: consecrated}]}
    spares: [wolves, vampires]
    forced: true
    always: true
    rank: 10
    do: {attack: target, as: feral}

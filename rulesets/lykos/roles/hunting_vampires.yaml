status: true
until: end
loses: anyone
wins: {not: [{won: vampires}, {won: monster}, {won: demoniac}, {won: piper}, {won: succubus}, {won: fool}]}
abilities:
  - {verb: kill, needs: {all: [dead, {not: consecrated}]}, only: vampires, forced: true, always: true, do: attack}

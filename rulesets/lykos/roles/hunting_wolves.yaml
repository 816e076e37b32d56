status: true
until: end
loses: anyone
wins: {not: [{won: wolves}, {won: monster}, {won: demoniac}, {won: piper}, {won: succubus}, {won: fool}]}
abilities:
  - {verb: kill, needs: {all: [dead, {not: consecrated}]}, only: wolves, forced: true, always: true, do: attack}

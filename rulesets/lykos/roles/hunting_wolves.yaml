# A ghost who attacks one of the wolves' side each night, and wins if they lose.
status: true
until: end
loses: anyone
wins: {not: [entranced, {won: wolves}, {won: fool}, {won: monster}, {won: demoniac}, {won: piper}, {won: succubus}]}
abilities:
  - {when: dusk, needs: dead, if: {some: wolves}, do: {tell: self, as: prey, say: "Your prey: {names}.", with: {names: wolves}}}
  - {verb: kill, needs: dead, only: wolves, forced: true, do: attack}

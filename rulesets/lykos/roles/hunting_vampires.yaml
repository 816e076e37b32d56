# A ghost who attacks one of the vampires' side each night, and wins if they lose.
status: true
until: end
loses: anyone
wins: {not: [entranced, {won: vampires}, {won: fool}, {won: monster}, {won: demoniac}, {won: piper}, {won: succubus}]}
abilities:
  - {when: dusk, needs: dead, if: {some: vampires}, do: {tell: self, as: prey, say: "Your prey: {names}.", with: {names: vampires}}}
  - {verb: kill, needs: dead, only: vampires, forced: true, do: attack}

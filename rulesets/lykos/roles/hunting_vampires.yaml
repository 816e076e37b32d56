# A ghost who attacks one of the vampires' side each night, and wins if they lose.
status: true
until: end
loses: anyone
wins: {not: [entranced, {won: vampires}, {won: fool}, {won: monster}, {won: demoniac}, {won: piper}, {won: succubus}]}
abilities:
  - {when: gained, do: {tell: self, as: haunts_vampires, say: "You rise as a ghost, to hunt the vampires' side by night. You win if it loses."}}
  - {when: dusk, needs: dead, if: {some: vampires}, do: {tell: self, as: prey, say: "Your prey: {names}.", with: {names: vampires}}}
  - {verb: kill, needs: dead, only: vampires, forced: true, do: attack}

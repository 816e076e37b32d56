# A ghost who attacks one of the wolves' side each night, and wins if they lose.
status: true
until: end
loses: anyone
wins: {not: [entranced, {won: wolves}, {won: fool}, {won: monster}, {won: demoniac}, {won: piper}, {won: succubus}]}
abilities:
  - {when: gained, do: {tell: self, as: haunts_wolves, say: "You rise as a ghost, to hunt the wolves' side by night. You win if it loses."}}
  - {when: dusk, needs: dead, if: {some: wolves}, do: {tell: self, as: prey, say: "Your prey: {names}.", with: {names: wolves}}}
  - {verb: kill, needs: dead, only: wolves, forced: true, do: attack}

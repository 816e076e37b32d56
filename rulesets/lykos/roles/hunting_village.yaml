# A ghost who attacks a villager or a loner each night, as a wolf would, and wins if the village loses.
status: true
until: end
loses: anyone
wins: {not: [entranced, {won: village}, {won: fool}, {won: monster}, {won: demoniac}, {won: piper}, {won: succubus}]}
abilities:
  - {when: dusk, needs: dead, if: {some: [village, alone]}, do: {tell: self, as: prey, say: "Your prey: {names}.", with: {names: [village, alone]}}}
  - {verb: kill, needs: dead, only: [village, alone], forced: true, rank: 10, do: {attack: target, as: feral}}

# Wins with the succubus, and no longer with his own team.
status: true
until: end
wins: {won: succubus}
loses: anyone
abilities:
  - {when: {gone: succubus}, if: {none: {all: [lamented, dead]}}, do: {take: entranced, to: {all: [entranced, [alive, dead]]}}}

# Wins only with the succubus, while one lives.
status: true
until: end
wins: {won: succubus}
loses: anyone
abilities:
  - {when: {gone: succubus}, if: {some: {not: entranced}}, do: {take: entranced, to: {all: [entranced, [alive, dead]]}}}

# If alive, takes the village's win.
team: alone
tags: stealer
seems: plain
endings:
  demoniac: {rank: 15, if: {all: [alive, {none: [killer, vampire]}]}}

# Ends the game, as its winner, by being lynched.
team: alone
tags: [innocent, stealer]
seems: plain
wins: {all: [lynched, {won: fool}]}  # even if entranced
endings:
  fool: {rank: 1, if: lynched, winners: self}

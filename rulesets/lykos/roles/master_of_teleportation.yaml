# Makes two players change seats, and has no side.
team: alone
tags: nocturnal
loses: anyone
abilities: [{verb: choose, targets: 2, self: true, do: {swap: seats}}]

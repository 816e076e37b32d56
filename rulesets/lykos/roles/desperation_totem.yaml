extends: totem
abilities: [{when: lynched, rank: 90, do: {attack: {all: [last_voter, {not: self}]}}}]

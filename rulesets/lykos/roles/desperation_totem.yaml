# If lynched, the holder attacks the last who voted for him.
extends: totem
abilities: [{when: lynched, rank: 90, needs: {not: fool}, do: {attack: {all: [last_voter, {not: self}]}}}]

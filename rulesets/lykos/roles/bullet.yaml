# What the bullets extend: everyone hears the shot.
status: true
secret: true
until: dusk
abilities:
  - {when: gained, rank: 10, do: {tell: all, as: gunshot, say: "{names} fires at {player}!", with: {names: giver}}}

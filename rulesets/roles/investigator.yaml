# Watches one house each night: what its owner did, and who came for him.
abilities:
  - {verb: investigate, do: {stake_out: assassin}}

# Stops one player's orders each night.
other_names: [role_blocker]
abilities:
  - {verb: block, do: block}

# MafiaScum's open setup Matrix6: a row or a column of a three by three grid of roles.
name: matrix6
description: Nine players, two wolves, and one of six casts, picked in secret.
extends: c9  # for its rules, and its doctor who cannot shield himself

setups:
  - players: 9
    wolves: 2
    one_of:
      - {roles: [jailkeeper]}
      - {pack: [hag], roles: [cop, doctor]}
      - {roles: [blessed, tracker]}
      - {pack: [hag], roles: [jailkeeper, blessed]}
      - {roles: [cop]}
      - {roles: [doctor, tracker]}

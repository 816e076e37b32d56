# MafiaScum's open setup C9. There may be no cop and no doctor, so a wolf can claim either.
name: c9
description: Seven players, two wolves. A cop and a doctor are each there on the toss of a coin.

rules:
  first_phase: day
  lynch: majority

roles:
  doctor:  # in place of the shipped one: this one cannot shield himself
    abilities: [{verb: guard, aliases: [protect], do: protect}]

setups:
  - players: 7
    wolves: 2
    one_of:  # one of these is picked in secret
      - {roles: []}
      - {roles: [cop]}
      - {roles: [doctor]}
      - {roles: [cop, doctor]}

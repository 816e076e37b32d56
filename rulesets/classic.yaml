# What IRC regulars expect. The cast grows with the table: a role that has come in stays.
name: classic
description: The IRC favourite. The cast grows with the table, from seer and cursed to loners.

rules:
  first_phase: night  # so that the seer has looked and the cupid has matched before day 1
  lynch: majority

setups:
  - {players: 6-7, wolves: 1, roles: [seer, cursed]}
  - {players: 8-9, wolves: 1, roles: [seer, cursed, harlot, traitor]}
  - {players: 10-11, wolves: 2, roles: [seer, cursed, harlot, traitor, cupid, doctor]}
  - {players: 12-14, wolves: 2, roles: [seer, cursed, harlot, traitor, cupid, doctor, avenger]}
  - players: 15-17
    wolves: 3
    roles: [seer, cursed, harlot, traitor, cupid, doctor, avenger, jester]
  - players: 18-20
    wolves: 4
    pack: [hag]
    roles: [seer, cursed, harlot, traitor, cupid, doctor, avenger, jester, apprentice, mayor]
  - players: 21-24
    wolves: 4
    pack: [hag, werekitten]
    roles: [seer, cursed, harlot, traitor, cupid, doctor, avenger, jester, apprentice, mayor,
            serial_killer]

# What IRC regulars expect. The cast grows with the table: a role that has come in stays.
name: classic
description: The IRC favourite. The cast grows with the table, from seer and cursed to loners.

rules:
  first_phase: night  # so that the seer has looked and the cupid has matched before day 1
  lynch: majority
  confirm: false  # regulars are used to a move that counts at once

setups:
  # The traitor is there from the start: against a seer, one wolf alone loses three games in four.
  - {players: 6, wolves: 1, roles: [seer, cursed, traitor]}
  - {players: 7, wolves: 1, roles: [seer, cursed, traitor, harlot]}
  - {players: 8, wolves: 1, pack: [werekitten], roles: [seer, cursed, traitor, harlot]}
  - players: 9-11  # a cupid and an avenger
    wolves: 2
    pack: [werekitten]
    roles: [seer, cursed, traitor, harlot, cupid, avenger]
  - players: 12-13  # a bodyguard
    wolves: 3
    pack: [werekitten]
    roles: [seer, cursed, traitor, harlot, cupid, avenger, bodyguard]
  - players: 14-15  # a hag, a doctor, and the first loner
    wolves: 4
    pack: [hag, werekitten]
    roles: [seer, cursed, traitor, harlot, cupid, avenger, bodyguard, doctor, jester]
  - players: 16-18
    wolves: 5
    pack: [hag, werekitten]
    roles: [seer, cursed, traitor, harlot, cupid, avenger, bodyguard, doctor, jester]
  - players: 19-21  # an apprentice
    wolves: 6
    pack: [hag, werekitten]
    roles: [seer, cursed, traitor, harlot, cupid, avenger, bodyguard, doctor, jester, apprentice]
  - players: 22-24  # a serial killer
    wolves: 7
    pack: [hag, werekitten]
    roles: [seer, cursed, traitor, harlot, cupid, avenger, bodyguard, doctor, jester, apprentice,
            serial_killer]

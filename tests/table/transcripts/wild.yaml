name: wild
description: Many roles.
rules: {confirm: false}
timers: {gallows: 20}
setups:
  - {players: 9, wolves: 2, pack: [wizard, hag], roles: [witch, cupid, angel, warrior, silver_bullet]}
  - {players: 10, wolves: 2, roles: [avenger, mayor, lycan, fool, prince, investigator, tracker]}
  - {players: 11, wolves: 2, roles: [assassin, lookout, minion, serial_killer, wild_child, harlot]}
  - {players: 12, wolves: 2, roles: [cop, hunter, seer, mason, mason]}

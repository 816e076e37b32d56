# Dies with a lover, and wins with any living player in their chain of lovers.
status: true
secret: true
tags: lovers
until: end
wins: {all: [alive, [{some: {all: [{linked: beloved}, winning]}}, {giver: {all: [fool, winning]}}]]}
abilities:
  - when: {died: giver}
    unless: {all: [fool, lynched]}
    do: {slay: self, by: attacker, as: grief}

# Dies with a lover, by the same hand. While alive, wins with anyone in their chain of lovers.
status: true
secret: true
tags: lovers
until: end
wins:
  all:
    - alive
    - linked: beloved
      to: {all: [winning, {not: dullahan}, [alive, {all: [fool, lynched]}]]}
abilities:
  - when: {died: giver}
    unless: {all: [fool, lynched]}  # which ends the game first
    do:
      if: [{how: pack}, {how: packs_doing}]
      then: {slay: self, as: [grief, packs_doing]}
      else: {slay: self, by: attacker, as: grief}

# The two tables of the AIWolf contest.
name: aiwolf
description: The AIWolf contest's game, with sealed votes and deaths that show nothing.
words: aiwolf

rules:
  first_phase: night
  lynch: plurality
  votes: sealed
  ties: revote
  reveal_lynched: none
  reveal_killed: none
  pack_may_pass: false
  pack_choice: most

teams:
  wolves:  # on the first night only the seer acts
    abilities: [{verb: kill, from: 2, spares: pack, rank: 10, do: {attack: target, as: pack}}]

roles:
  seer:
    abilities: [{verb: see, do: {inspect: side}}]
  medium:
    abilities: [{when: {died: lynched}, do: {inspect: side, to: target}}]
  bodyguard:
    abilities: [{verb: guard, aliases: [protect], from: 2, do: protect}]
  possessed:
    team: wolves

setups:
  - {players: 5, wolves: 1, roles: [seer, possessed]}
  - {players: 15, wolves: 3, roles: [seer, medium, bodyguard, possessed]}

# A game's replay as a web page. `caption`, `seen_by` and `private` are also for its retelling as text.
page:
  footer: "Moderated by {program}"
  caption: "Game {number} in {channel}: {ruleset}, {players:player|players}, {time}"
  seen_by: "{caption}, as {name} saw it"
  private: "[to {names}] {text}"
  game: "Game {number}"
  players: "{count:player|players}"
  victory: "Victory for {winner}"
  no_result: No result
  won: won
  title: {night: "Night {number}", day: "Day {number}"}
  short_title: {night: "N{number}", day: "D{number}"}  # room for one letter
  secret: in secret
  became: "{player} became {role}."
  told: "{names} {names?was|were} told:"

  cast: The cast
  lover: in love
  died_in: {night: "{fate}, night {number}", day: "{fate}, day {number}"}
  fate:
    survived: Survived
    night: Killed
    unmasked: Unmasked
    lynched: Voted out
    slain: Slain
    avenged: Dragged down
    backfired: Misfired
    left: Left
    absent: Went missing
    idle: Fell silent
    removed: Removed

  attack: "Attack on {victim}"
  no_attack: No attack
  chosen_by: "Chosen by {names}"
  carrier: "{player} was sent to do it"
  survived: survived
  blocked: blocked
  no_moves: "The game was over before anything was done."

  claims: Claims
  no_claims: "None today."
  untrue: untrue
  talk: Table talk
  votes: Votes
  no_votes: "None today."
  votes_for: "votes for →"
  total: Total
  silent: "Cast no vote: {names}."
  legend: "Numbers give the order of voting. A hollow vote was changed or dropped."

  cause:
    pack: "Killed in the night's attack."
    attack: "Killed by {other} ({role})."
    hunt: "Hunted down by {other} ({role})."
    ambush: "Fell in the ambush of {other} ({role})."
    reaction: "Struck down by the card of {other} ({role})."
    grief: "Died of grief for {other} ({role})."
    cover: "Took a blow that was meant for {other} ({role})."
    visit: "Died on a visit to {other} ({role})."
    own_ability: "Died of their own ability."
    misfire: "The shot at {other} ({role}) backfired."

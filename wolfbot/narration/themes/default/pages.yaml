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

site:
  replay_link: "Replay: {url}"
  address: "Rules, records and replays: {url}"
  hint: "To keep your name off the site, say !site off."
  left_out: "You are left out of the site: you have no page there, and replays do not show your name. To undo that, say !site on."
  listed: "Your name and record are shown on the site again."
  none: "I know no address of a site for this channel."

  menu:
    index: Home
    play: How to play
    rulesets: Rulesets
    leaderboard: Leaderboard
    players: Players
    games: Games

  home:
    title: "The games of {channels}"
    tagline: "A game of secret roles and open argument, played on IRC."
    invitation: Come and play
    top: The best players
    latest: The latest games
    more_help: The rules, the commands and the roles
    more_top: The whole leaderboard
    more_games: All games

  play:
    title: "How to play in {channel}"
    connect: "Connect to {server} with any IRC client, and enter {channel}."
    enter: "Enter {channel} with any IRC client."
    open: "Enter {channel}"
    open_with: "The link opens in an IRC client, such as HexChat, Halloy or Goguma. Install one first."
    log_in: "Log in to your account on the network first."
    join: "Type !join to take a seat, and !start once enough players have come."
    card: "{bot} sends you your card in private, and tells you what to do."
    joining: Joining
    game: The game
    commands: Commands
    roles: Roles
    privacy: Your name on this site
    leave_out: "Finished games are published here under the players' nicks. To be left out, say !site off in the channel."

  rulesets:
    usual: usually played
    sizes: "{sizes} players"
    choose: "To play it, type !ruleset {name} in the lobby."
    retired: "This ruleset is no longer played here."
    setups: Who is dealt
    drawn: "{count} drawn at random"
    aside: "Of these, {count} {count?is|are} put aside, face down."
    others: The other cards
    results: How it has gone
    people_only: "Only games with no computer player are counted."

  leaderboard:
    month: "This month ({month})"
    all_time: All time
    computers: With computer players
    rating: "Everyone starts at {start}. A win is worth more when your side seldom wins at that size of table, or when your opponents are strong. Games with computer players are rated apart."

  player:
    record: Record
    chart: Rating over time
    chart_text: "The rating went from {first} to {last} in {games:game|games}."
    sides: Wins by side
    roles: Wins by role
    latest: Latest games
    lost: lost
    unnamed: "Player {number}"

  games:
    range: "Games {first} to {last}"
    computers: "with {count:computer|computers}"
    damaged: "The record of this game is damaged, so it cannot be replayed."

  column:
    rank: "No."
    player: Player
    players: Players
    rating: Rating
    games: Games
    wins: Wins
    share: Won
    streak: Wins in a row
    best_streak: Best run
    game: Game
    date: Date
    channel: Channel
    ruleset: Ruleset
    role: Role
    result: Result
  game_count: "{count:game|games}"
  percent: "{number}%"
  no_games: "No game has been finished yet."

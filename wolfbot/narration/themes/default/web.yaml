# The page that a browser plays on. Buttons and tiles have room for a word or two.
web:
  game: Werewolf
  # What a card says to someone who types, and what the page says in its place.
  rewordings: "Reply: = Use; reply: = use; reply = use; may say = may use; Say done = Tap Done"
  door:
    welcome: "A game of secret roles, lies and one vote a day. Choose a name, and take a seat."
    host: "You are the host of this table, and you play too. Choose a name, and take a seat."
    name: Name
    join: Join
  table: The table
  chat: Chat
  last_move: Last move
  replaced: "The game is open in too many tabs. Tap here to play in this one."
  message: Message
  send: Send
  enlarge: Enlarge the chat
  time_left: Time left
  paused: The clock is stopped
  offline: "No connection. Trying again; your seat is kept."
  needs_script: "The game needs JavaScript. Allow it for this page."
  alive: "{alive} of {count} alive"
  setup: In this game

  now:
    gathering: "Already seated: {names}."
    not_back: "Not seated again yet: {names}."
    sealed: "You have voted. Wait for the others."
    sit: "Take a seat to play in the next game."
    short: "We need {missing} more. Share the link."
    short_or_fill: "We need {missing} more. Share the link, or add computers."
    start: "When everyone is here, tap Start."
    ready: "You are ready. Wait for the others to tap Start."
    move: "Your move."
    suspect: "Tap the player whom you suspect most."
    tap_player: "Tap a player to use {verbs}."
    tap_ability: "Tap Ability to use {verbs}."
    confirm: "Confirm your move."
    wait: "Morning comes once all have moved."
    vote: "Talk it over, then tap a player to vote against them."
    voted: "Your vote: {choice}. You can change it until the verdict."
    verdict: "{name} is condemned. This is the moment for last moves."
    dead: "You are dead. Watch on, and tell the living nothing."
    offer: "You are offered a living player's seat. Take it to play on."
    outside: "A game is under way. You can play in the next one."
    queued: "You have a seat in the next game. Keep this page open."
    ask_the_host: "Or ask the host for a computer's seat now."
    over: "All the cards are on the table. Another game?"
    or_done: "Or tap Done."
    won: "You won!"
    lost: "You lost."
  instead:
    fill: "Tap Add computers."
    too_soon: "Others may still be coming. You can start in {time}."
    act: "It is your move. The line at the top says what to tap."
    no_vote_cast: "That was only talk, so you have not voted yet. To vote, tap {name}."
    pass: "If you have nothing to do, tap Pass."
    may_guess: "You can still guess: in the dead's chat, write suspect and a name. The ending scores it, and the living do not see it."
    lull: "Dawn comes in {time}, unless someone is still choosing. Make your move now."
  screen:
    lobby: "Scan the code with your phone to take a seat."
    night: "Everyone, look at your own phone, and make your move in silence."
    day: "Talk it over, then vote on your phone."

  card:
    more: More
    title: Your card
    hide: Hide
    show: Show
    hidden: Your secrets are hidden
    team: "With you: {names}."
  tile:
    has_voted: has voted
    you: you
    dead: dead
    away: away
    ready: ready
    free: free seat
    computer: computer
    host: host
    no_vote: has no vote
    claims: "“{role}”"
    votes_for: "→ {name}"
    votes: "{count:vote|votes}"
  button:
    join: Take a seat
    queue: Play in the next game
    spectate: Watch with the dead
    take_seat: Take the seat
    again: Play again
    ruleset: Ruleset
    fill: Add computers
    start: Start
    leave: Give up your seat
    vote: Vote
    abstain: Abstain
    peace: Peace
    retract: Take back
    ability: Ability
    pass: Pass
    done: Done
    claim: Claim
    unclaim: Withdraw my claim
    report: Claim a finding
    agree: "Yes"
    refuse: "No"
    cancel: Cancel
    close: Close
  ask:
    vote: "Vote to put {name} out of the game?"
    abstain: "Vote to put nobody out today?"
    peace: "Vote that there is no enemy among you? If that carries, the game ends."
    pass: "Do nothing this time?"
    claim: "Tell everyone your role, true or not:"
    report: "Tell everyone what you found this player to be, true or not:"
    leave: "If a game is running, you are out of it for good."
    ruleset: "Vote for the version of the game to play."
    fill: "How many players in all? Computers take the free seats."
  sheet:
    nothing: "You have no move on this player just now."
    no_ability: "You have no ability to use just now."
    findings: "To claim a finding, tap the player whom it is about."
  room:
    private: Private
    dead: The dead
    to_all: Say to everyone
    to_team: Say to your team only
    to_dead: Say to the dead only
    to_nobody: Only the bot reads this
    veiled: Show your card to read
    silent_night: Nobody speaks here at night
    silent_dead: The dead cannot speak here
    silent_watching: Only the players speak during a game
    silent_outside: Take a seat to speak here
  lobby:
    title: Gathering
    invite: Invite your friends
    share: Share
    copy: Copy the link
    copied: Copied
    qr: The link as a QR code
    sizes: "for {sizes} players"
    last: Replay of the last game
  ending:
    title: Game over
    replay: See the replay
  host:
    title: Host
    about: "You are the host. A game starts when you tap Start. You see no card but your own."
    offer: "Offer {computer}'s seat to {name}"
    skip: Skip ahead
    stop: Stop the game
    remove: Remove a player
    ask:
      skip: "End this day or night now, as if its time had run out?"
      stop: "End the game with no result, and show all the cards?"
      remove: "Take {name} out of this game?"
  help:
    title: Help
    rules: How to play
    taps: "Tap a player to vote or to use your ability. Hide your card when someone could see your screen. You can also type any command in the chat, such as {prefix}help."
    roles: The roles of this ruleset
    settings: This device
    sound: Chime and vibrate as each day and night begins
    screen: Open a shared screen for a TV

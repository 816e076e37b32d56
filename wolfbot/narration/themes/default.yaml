# Every word that the bot says. Another theme overrides any part of this one.
# A list gives variety: one entry is picked. Quote each line, as most start with { or !.
name: default
description: A village with werewolves in it.

aliases: {}  # further words for commands, like {hang: vote}

# `a` is the name with its article. `card` is said at the deal, `help` on request.
# With an ability: `prompt` calls for it, `ask` checks it, `chosen` confirms it, `deed` retells it.
roles:
  werewolf:
    name: Werewolf
    a: a Werewolf
    card: "You are a Werewolf. At night, reply: kill NAME."
    help: "A Werewolf picks a victim each night with kill NAME; the pack must agree, or nobody dies. Wolves win once they equal the rest."
    prompt: "Choose tonight's victim: kill NAME."
    ask: "Kill {target}?"
    chosen: "You have chosen {target} as the victim."
    deed: "{player} wants {target}"
  villager:
    name: Villager
    a: a Villager
    card: "You are a Villager. Find the wolves: by day, !vote NAME."
    help: "A Villager has no ability but wits and a vote. The village wins when the last wolf is dead."
  seer:
    name: Seer
    a: the Seer
    card: "You are the Seer. Each night you may learn one player's role. Reply: see NAME."
    help: "The Seer learns one player's role each night with see NAME. The answer comes at dawn, if the Seer still lives."
    prompt: "Whose role will you learn tonight? see NAME."
    ask: "Look into {target}?"
    chosen: "You will learn what {target} is at dawn."
    deed: "{player} looked into {target}"
  investigator:
    name: Investigator
    a: the Investigator
    card: "You are the Investigator. Each night you may watch a house, to see if its owner acts and who attacks. Reply: investigate NAME."
    help: "The Investigator watches one house a night with investigate NAME, and learns its owner's role if the owner acted, and one wolf's name if the pack came."
    prompt: "Whose house will you watch tonight? investigate NAME."
    ask: "Watch {target}?"
    chosen: "You settle down to watch {target}."
    deed: "{player} watched {target}"
  guardian:
    name: Guardian
    a: the Guardian
    card: "You are the Guardian. Each night you may protect another, but guarding a wolf kills you. Reply: guard NAME."
    help: "The Guardian protects another player each night with guard NAME, and dies if that player is a wolf."
    prompt: "Whom will you protect tonight? guard NAME."
    ask: "Guard {target}?"
    chosen: "You stand guard over {target}."
    deed: "{player} guarded {target}"
  assassin:
    name: Assassin
    a: the Assassin
    card: "You are the Assassin. Once, at night, you may kill; you die if the pack comes there too. Reply: kill NAME, or pass."
    help: "The Assassin, a villager, may kill NAME on one night, and dies if the pack chose the same victim."
    prompt: "Your blade is unused: kill NAME, or pass."
    ask: "Use your one strike on {target}?"
    chosen: "You will strike at {target} tonight."
    deed: "{player} struck at {target}"
  warrior:
    name: Warrior
    a: the Warrior
    card: "You are the Warrior. Once, by day from day 2, you may kill in the open. Reply: kill NAME."
    help: "The Warrior, a villager, may kill NAME once, at any moment of a day from day 2, and is named for it."
    ask: "Cut {target} down, in front of everyone?"
  angel:
    name: Guardian Angel
    a: the Guardian Angel
    card: "You are the Guardian Angel. Once, in the pause after a verdict, you may call off the lynch. Reply: save."
    help: "The Guardian Angel may call off one lynch with save, in the pause after the verdict. Nobody learns by whom."
    prompt: "You may stop this lynch: save."
    ask: "Call off the lynch?"
    chosen: "You will call off the lynch."
  survivalist:
    name: Survivalist
    a: the Survivalist
    card: "You are the Survivalist. On one night you may stay up, and kill whoever attacks you. Reply: awake, or pass."
    help: "The Survivalist may stay awake on one night. An attack then fails and the attacker dies, unless that is a lone Alpha."
    prompt: "Is tonight the night to stay up? awake, or pass."
    ask: "Spend your one wakeful night?"
    chosen: "You sit up, facing the door."
    deed: "{player} stayed awake"
  silver_bullet:
    name: Silver Bullet
    a: the Silver Bullet
    card: "You are the Silver Bullet. Once, by day, you may shoot: a wolf dies, but if you hit anyone else, you do. Reply: shoot NAME."
    help: "The Silver Bullet may shoot NAME once, by day. A wolf dies; anyone else is wounded for the day, and the shooter dies."
    ask: "Fire your one bullet at {target}?"
  doctor:
    name: Doctor
    a: the Doctor
    card: "You are the Doctor. Each night you may protect anyone, yourself too. Reply: guard NAME."
    help: "The Doctor protects anyone each night with guard NAME, even the Doctor, and at no risk."
    prompt: "Whom will you protect tonight? guard NAME."
    ask: "Protect {target}?"
    chosen: "You will watch over {target}."
    deed: "{player} tended {target}"
  hunter:
    name: Hunter
    a: the Hunter
    card: "You are the Hunter. Each night you may track one player; a wolf is killed at dawn. Reply: hunt NAME."
    help: "The Hunter tracks one player each night with hunt NAME. A wolf is unmasked and killed at dawn."
    prompt: "Whom will you track tonight? hunt NAME."
    ask: "Hunt {target}?"
    chosen: "You set out after {target}."
    deed: "{player} hunted {target}"
  sibling:
    name: Sibling
    a: a Sibling
    card: "Your kin, and no wolf: {siblings}."
    help: "Siblings know each other, and that they are no wolves, but not each other's roles."
  alpha:
    name: Alpha
    a: the Alpha
    card: "As Alpha, your choice is the pack's."
    help: "The Alpha is a wolf whose choice of victim is the pack's, whatever the others say."
  wizard:
    name: Wizard
    a: the Wizard
    card: "As Wizard, also scry NAME to find the Seer."
    help: "The Wizard is a wolf who may also scry NAME each night, to learn whether that is the Seer."
    prompt: "Look for the Seer: scry NAME."
    ask: "Scry {target}?"
    chosen: "At dawn you will know if {target} is the Seer."
    deed: "{player} scried {target}"
  fighter:
    name: Fighter
    a: the Fighter
    card: "As Fighter, you take your killer with you."
    help: "The Fighter is a wolf whose killer dies too. A lynch or a Hunter costs nobody."
  unseen:
    name: Unseen
    a: the Unseen
    card: "Being Unseen, you fool the Seer once."
    help: "The Unseen is a wolf who looks like a Villager on the first night that a Seer looks."
  stealthy:
    name: Stealthy
    a: the Stealthy
    card: "Being Stealthy, you slip the Investigator once."
    help: "The Stealthy wolf is hidden on the first night that an Investigator would have seen it."

words:
  and: and
  or: or
  nobody: nobody
  wolf: a wolf
  not_wolf: no wolf
  report: "{target} is {seen}"
  village: the village
  wolves: the wolves
  abstain: no lynch
  peace: peace

# The game's events. A placeholder names a field of its event.
announced:
  table: "The cards are dealt: {players} players, {wolves:wolf|wolves}."
  deck: "The cards are dealt to {players} players, from a deck with {wolves:wolf|wolves}."
  roles: "Roles: {roles}."
  no_roles: "The rest are plain villagers."
  blind: "Drawn in secret: {blind:role|roles}."
  promised: "Among them is {promised}."
  secret: "The village's roles are secret."
  out: "Put aside unseen: {out:card|cards}."
dealt:
  pack: "Your pack, who hear all else you say here: {pack}."
night_fell:
  actors:
    - "Night {night} falls. Doors are barred, and something stirs in the woods."
    - "Night {night}. The last lamp goes out."
    - "Night {night} comes down, and the dogs will not stop barking."
    - "Night {night}. The moon is up, and not everyone is in bed."
  everyone:
    - "Night {night} falls. Everyone, message me: use your ability, or say pass."
    - "Night {night}. Dawn comes once all have messaged me their move, or pass."
asked: "Are you sure? (yes/no)"
dropped: "Very well: that is dropped."
passed: "You do nothing tonight."
pack_chose:
  victim: "{player} chooses to kill {target}."
  nobody: "{player} chooses to kill nobody."
  so_far: "So far: {choices}."
voided: "{target} is gone. Choose again."
dawned:
  deaths:
    - "Dawn breaks, and a scream with it."
    - "The sun rises on fewer than went to bed."
    - "Morning comes, and the church bell tolls."
  quiet:
    - "Dawn breaks, and nobody has died."
    - "The sun comes up. The village counts heads: nobody has died."
    - "Morning comes, and for once nobody has died."
died:
  night: "{player} is found dead."
  unmasked: "{player} has been hunted down and unmasked."
  lynched:
    - "{player} is lynched."
    - "{player} is lynched from the old oak."
    - "{player} is lynched, protesting to the last."
  slain: "{player} falls dead."
  avenged: "{player} is dragged down too, and dies."
  backfired: "{player} is killed by the bursting gun."
  left: "{player} leaves the game, and dies."
  absent: "{player} has been away too long, and dies."
  idle: "{player} has been silent for two days, and dies."
  removed: "{player} is removed from the game, and dies."
  was_role: "They were {shown}."
  was_wolf: "They were a wolf."
  was_not_wolf: "They were no wolf."
vision:
  role: "Your vision clears: {target} is {role}."
  sibling: "{target} has a sibling."
scrying:
  seer: "The water shows it plainly: {target} is the Seer."
  not_seer: "The water stays dark: {target} is not the Seer."
watch:
  role: "You saw {target} at work in the night: {target} is {role}."
  idle: "You saw {target} do nothing all night."
  pack_named: "The pack came to the house, and you knew one of them: {wolf}."
  pack_unnamed: "The pack came to the house, but you saw no face."
  assassin: "An assassin struck there."
cold_trail: "The trail goes cold: {target} is no wolf."
day_began:
  call: "Day {day}. Alive: {alive}. Talk, then !vote NAME; it takes {needed:vote|votes}."
  peace: "If you think there is no wolf, vote for !peace."
voted:
  player: "{player} votes for {choice}."
  abstain: "{player} abstains."
  peace: "{player} votes for peace."
retracted: "{player} takes back a vote."
verdict:
  guilty: "{player} is condemned by {voters}."
  pause: "The rope is being readied."
no_lynch:
  abstained: "Most have abstained: nobody is lynched today."
  undecided: "The sun sets with no verdict: nobody is lynched today."
  saved: "The rope snaps! The lynch is called off."
  already_dead: "There is nobody left to hang."
charged: "{player}, the Warrior, draws a sword on {target}!"
shot:
  fired: "{player} fires a silver bullet at {target}!"
  wounded: "{target} is no wolf, and is wounded: no vote or ability for the rest of the day."
claimed:
  role: "{player} claims to be {role}."
  no_role: "{player} makes a claim."
  reports: "Findings: {reports}."
remarked:
  named_by_claim:
    - "<{player}> {target} has been named as a wolf. That's enough for me."
    - "<{player}> You all heard the finding on {target}."
    - "<{player}> I believe what was seen. It's {target}."
  false_claim:
    - "<{player}> {target}'s claim can't be true."
    - "<{player}> {target} is lying about that role, and why would a villager?"
    - "<{player}> I don't believe a word of {target}'s claim."
  shielded_wolf:
    - "<{player}> When we had a wolf on the rope, {target} looked the other way."
    - "<{player}> Check the votes: {target} tried to save a wolf."
    - "<{player}> {target} wouldn't vote for that wolf. Why not?"
  hanged_innocent:
    - "<{player}> {target} was very keen to hang an innocent."
    - "<{player}> We lynched one of our own, and {target} held the rope."
    - "<{player}> I haven't forgotten who {target} voted for."
  by_elimination:
    - "<{player}> Cross off those we can trust, and {target} is left."
    - "<{player}> It has to be {target}. Who else is there?"
  too_quiet:
    - "<{player}> {target} is keeping very quiet."
    - "<{player}> We've heard nothing from {target}. I don't like it."
    - "<{player}> Nothing to say, {target}?"
  hunch:
    - "<{player}> Only a hunch, but I'm watching {target}."
    - "<{player}> We have little to go on. I'd try {target}."
    - "<{player}> Something about {target} bothers me."
    - "<{player}> If I had to guess: {target}."
  trust:
    - "<{player}> I believe {target}."
    - "<{player}> {target}'s story holds up."
    - "<{player}> I'm with {target} on this."
  denial:
    - "<{player}> I'm no wolf, {target}."
    - "<{player}> {target} has it wrong, or wants you to."
    - "<{player}> Hang me and you'll see how wrong {target} is."
  no_wolf:
    - "<{player}> I don't think there is a wolf here at all."
    - "<{player}> All this quiet... what if there never was a wolf?"
  wait:
    - "<{player}> One wrong verdict now and we lose. I'd rather wait a night."
    - "<{player}> We can spare one more night, but not one more mistake. Abstain."
ended:
  no_wolves: "The last wolf is dead. The village wins!"
  parity: "The wolves need hide no longer. The wolves win!"
  all_dead: "Nobody is left alive. Nobody wins."
  true_peace: "Peace is declared, and rightly: there never was a wolf. The village wins!"
  false_peace: "Peace is declared, and something smiles: there was a wolf. The wolves win!"
  too_few: "There never was a wolf, and the village has destroyed itself. Nobody wins."
  calm: "Five nights have passed without a death, and the hunt is given up. Nobody wins."
  winners: "Winners: {winners}."
  toll: "{toll} died in {days:day|days}."
unveiled:
  wolves: "Wolves: {wolves}."
  special: "Roles: {special}."
  villagers: "Villagers: {villagers}."
  aside: "Put aside: {aside}."
recounted:
  attack: "Night {night}: the pack went for {victim}."
  no_attack: "Night {night}: no attack."
  deeds: "{deeds}."
  dead: "Dead: {dead}."

refused:
  game_over: "The game is over."
  you_are_dead: "You are dead, and can only watch."
  not_your_ability: "Your card gives you no such ability. Say role to read it again."
  only_at_night: "That can be done only at night."
  only_by_day: "That can be done only by day."
  only_at_gallows: "That can be done only in the pause after a verdict."
  too_early: "That must wait until day 2."
  spent: "You have already used that, and it works once a game."
  wounded: "You are wounded: no vote or ability until the day ends."
  needs_target: "Name a player after the command. Say status to see who is alive."
  target_dead: "{target} is dead."
  not_yourself: "You cannot choose yourself."
  not_a_packmate: "{target} is one of your pack."
  not_your_sibling: "{target} is your own kin."
  no_question: "There is nothing to confirm."
  pack_must_kill: "In this game the pack must kill: kill NAME."
  verdict_final: "The verdict is final: no more votes today."
  no_abstaining: "Nobody abstains in this game: !vote NAME."
  no_peace: "There is surely a wolf in this game, so there is no vote for peace."
  no_vote_cast: "You have no vote to take back."

# From here on, a line may use the placeholders that it has below, and no others.
cannot:
  to: "{nick}: {reason}"
  typo: "There is no command '{word}'. Did you mean {command}?"
  unknown: "I don't know that command. Say help for the list."
  no_such_name: "Nobody here is called '{word}'. Choose from: {names}."
  near_name: "Nobody here is called '{word}'. Did you mean {name}?"
  many_names: "'{word}' could be {names}. Type a little more."
  in_private: "That is said in the open: type !{command} in {channel}."
  no_game: "No game is running. Type !join to start one."
  not_begun: "The game has not begun. When all are here, type !start."
  not_playing: "You are not in this game. Type !join when it is over."
  not_joined: "You have not joined. Type !join first."
  game_running: "A game is running. That has to wait until it is over."
  not_here: "Come to {channel} first."
  joined_already: "You have joined already."
  seated_elsewhere: "You have a seat in {channel}, and one is all you get."
  full: "The table is full: {ruleset} seats {most}."
  banned: "You are banned from playing."
  needs_account: "Log in to your services account first."
  too_soon: "Others may still be coming. You can !start in {time}."
  too_few: "{ruleset} needs {least} players, and we have {count}. {hint}"
  no_setup: "{ruleset} has no setup for {count} players. It seats {sizes}."
  no_op: "I need channel operator status (+o) to run a game. Please op me."
  waited_enough: "You have put the start off often enough."
  no_such_option: "'{word}' is not an option. Choose from: {options}."
  which_option: "Choose from: {options}."
  dead_already: "{name} is dead already."
  unheard: "No other person can hear you here. Say help for the commands. {hint}"
  vote_nobody: "To vote for nobody, type !abstain."
  no_computers: "Computer players are turned off here."
  fill_size: "Say how many players in all, from {least} to {most}: !fill {least}."
  empty_claim: "Claim a role, and any findings: !claim seer NAME wolf NAME villager."
  admin_only: "Only an admin can do that."
  which_channel: "Say which channel: {command} {channel}."
  not_banned: "'{word}' is not banned. See bans."
  nobody_to_ban: "'{word}' is not here. Ban a nick in the channel, account:NAME or *!user@host."
  reload: "Nothing was reloaded, and the old files stay in use. {problem}"
  fault: "Something went wrong on my side. Nothing has changed; please try again."
  flooding: "Too fast. I am skipping your commands for a moment; moves in a game still count."

lobby:
  opened: "A game of {ruleset} is gathering: type !join to play."
  joined: "{names} joined: {count:player|players}."
  left: "{name} left: {count:player|players}."
  short: "We need {missing} more."
  fill_hint: "Type !fill to seat computer players."
  ready: "Type !start when all are here."
  ready_soon: "You can !start in {time}."
  closed: "The last player has left, and the lobby is closed."
  expired: "Nobody has started a game, so the lobby is closed."
  stopped: "The lobby has been closed."
  resumed: "I am back, and the lobby is as it was: {names}."
  waiting: "The start is put off for {time}."
  ruleset: "The next game is {ruleset}, for {sizes} players. {description}"
  rulesets: "Choose another with !ruleset NAME: {names}."
  set: "For the next game, {key} is {value}."
  filled: "Computer players: {names}. That makes {count}."
  ping: "Calling {names}."
  notify_on: "I will call you when a lobby opens in {channel}. Say notify again to stop."
  notify_off: "I will no longer call you."

table:
  clock: "[{time}]"
  warning_day: "{time} until sunset. Cast your votes."
  warning_night: "{time} until dawn."
  warning_gallows: "{time} until the drop."
  reminder: "Your choice does not count until you confirm it."
  voted: "{names} voted for {choice}."
  abstained: "{names} abstained."
  retracted: "{names} took back a vote."
  tally: "Votes: {counts}; {needed} to convict."
  leaders: "Leading: {counts}; {needed} to convict."
  no_votes: "No votes are cast; {needed} to convict."
  away: "{name} is away. The seat is held for {time}."
  back: "{name} is back."
  idle_warning: "You were silent all day. Another such day, and you are out of the game."
  taken_over: "{name} is gone, and a computer takes the seat as {computer}."
  hurry: "No person is left alive, so the computers finish quickly."
  dead_chat: "You are dead. Whatever you say to me now reaches the other dead, and only them."
  chat_wolves: "[pack] <{name}> {text}"
  chat_dead: "[dead] <{name}> {text}"
  resumed: "I am back, and the game goes on where it stood."
  stopped: "An admin has stopped the game. There is no result."
  abandoned: "I was away too long, so the game is over with no result."
  breach: "{name} entered a channel meant for others, and is banned. The game is broken up, with no result."

status:
  idle: "No game is running. Type !join to start one."
  lobby: "Gathering for {ruleset}: {names} ({count})."
  day: "It is day {number}."
  night: "It is night {number}."
  gallows: "It is day {number}, and {name} stands at the gallows."
  time: "{time} left."
  alive: "Alive: {names}."
  wounded: "Wounded: {names}."
  dead: "Dead: {names}."
  silent: "Yet to vote: {names}."
  no_claims: "Nobody has claimed anything."
  you_are_dead: "You are dead."
  spent: "Your ability is used up."
  setup: "With {count} players, {ruleset} has {wolves:wolf|wolves}."
  setup_roles: "Roles: {roles}."
  setup_blind: "Drawn in secret: {blind:role|roles}."
  no_last: "No game has been finished here yet."
  last: "Game {number}, {ruleset}:"
  no_result: "It ended with no result."

stats:
  none: "{name} has no finished game yet."
  player: "{name} won {wins} of {games:game|games}: {sides}. By role: {roles}."
  side: "{wins}/{games} with {side}"
  ruleset: "{name}, wins for village/wolves/nobody by table size: {sizes}."
  with_computers: "With computer players: {record}"

admin:
  banned: "{name} is banned from playing."
  unbanned: "{name} may play again."
  bans: "Banned: {names}."
  skipped: "An admin has moved the clock on."
  reloaded: "Reloaded {rulesets:ruleset|rulesets} and {themes:theme|themes}, for the next game."

network:
  room_wolves: "The pack's channel: /join {room} {key}"
  room_dead: "The dead's channel: /join {room} {key}"
  room_closed: "I can no longer guard this channel. Leave it, and talk through me."
  room_private: "This channel is not for you."
  room_over: "The game is over."
  muted: "I cannot run the game in {channel} until I am there with operator status. The clock is stopped; ask a channel operator to op me."
  no_op: "I have lost operator status, so I cannot set voices. Please op me."
  undeliverable: "{nick}: my private message to you was refused. Allow it (/accept {me}, or /mode {nick} -gR), then say role to me."
  leaving: "I must go for a moment. If I am back within 15 minutes, the game goes on."

terminal:
  welcome: "The ! before a command is optional here, and Tab completes them. New to the game? Type help rules. Ctrl-C quits."
  not_understood: "Computers do not read talk. Try: vote NAME, claim ROLE, role (your card), status, help rules."

help:
  overview: "Werewolf: wolves hide among you and kill by night; by day you lynch a suspect. Lobby: !join, !fill, !start, !wait, !leave, !ruleset, !set, !notify. By day: !vote, !abstain, !retract, !votes, !claim, !claims. Any time: !role, !roles, !status, !time, !stats, !last. Abilities go to me in private. More: !help rules, or !help any command or role."
  rules: "Each player gets a secret card. Wolves know each other and kill one player a night; some villagers have night abilities too. By day everyone talks, then votes to lynch one suspect. The village wins when no wolf is left, the wolves when they equal the rest."
  unknown: "I have no help on '{word}'. Try a command or a role, or just help."
  near: "I have no help on '{word}'. Did you mean {topic}?"
  aliases: "Also: {words}."
  join: "!join takes a seat in the next game."
  leave: "!leave gives up your seat. In a running game you die at once."
  start: "!start deals the cards, once enough players have joined."
  wait: "!wait puts the start off by a minute, for someone who is on the way."
  ruleset: "!ruleset NAME picks the rules for the next game; alone, it lists them."
  set: "!set changes the next game: reveal (role, side), announce (roles, assured, wolves) or theme."
  fill: "!fill seats computer players up to the smallest table; !fill 9 makes it nine in all."
  notify: "!notify turns on or off a ping when a lobby opens."
  vote: "!vote NAME, by day in the channel, votes to lynch that player. You may change it until the verdict."
  abstain: "!abstain votes to lynch nobody. The day ends if more than half do."
  retract: "!retract takes back your vote."
  peace: "!peace votes that no wolf was dealt, in a game where that can be. If it carries, the game ends, won or lost."
  votes: "!votes shows who has voted for whom."
  claim: "!claim states your role and findings in public, true or not: !claim seer NAME wolf NAME villager. Computer players listen to it."
  claims: "!claims lists what everyone has claimed."
  pass: "pass, at night in private, withdraws your choices and tells me not to wait for you. From a wolf it means: kill nobody."
  "yes": "yes confirms the ability that I have just asked you about."
  "no": "no drops the ability that I have just asked you about."
  help: "!help TOPIC explains a command, a role or a ruleset."
  role: "!role sends you your card again, with your findings."
  status: "!status shows the phase, the living and the dead."
  time: "!time shows how long this phase may still last."
  roles: "!roles repeats what was announced of this game's roles. !help explains any of: {names}."
  day: "By day the living talk in the channel, then each types !vote NAME or !abstain. The day ends with a verdict, or at the deadline."
  night: "At night the channel is silent. If your card has an ability, use it in private, or say pass; otherwise just wait for dawn."
  admin: "For admins: !stop, !skip, !remove NAME, !ban NAME, !unban NAME, !bans, !reload."
  stats: "!stats shows your record; !stats NICK another's; !stats RULESET its results by table size."
  last: "!last retells the last game."
  stop: "!stop (admins) ends the game or the lobby, with no result."
  skip: "!skip (admins) brings this phase's deadline to now."
  remove: "!remove NAME (admins) takes a player out of the lobby or the game."
  ban: "!ban NICK, account:NAME or *!user@host (admins) bars someone from playing, and takes them out of any game."
  unban: "!unban NAME (admins) lifts a ban."
  bans: "!bans (admins) lists the bans."
  reload: "!reload (admins) reads the rulesets and themes again, for the next game."

admin:
  banned: "{name} is banned from playing."
  unbanned: "{name} may play again."
  bans: "Banned: {names}."
  skipped: "An admin has moved the clock on."
  reloaded: "Reloaded {rulesets:ruleset|rulesets} and {themes:theme|themes}, for the next game."
  no_longer: "The new config does not list you as an admin. If that is a mistake, correct it and send my process SIGHUP."
  needs_restart: "These changes need a restart: {names}."
  stopping: "No new game will start, and I will stop once the running games are over. To take that back: !shutdown off."
  staying: "I am staying, and games can start again."

about:
  version: "I am {program} {version}."
  admins: "Admins here: {names}."
  no_admins: "No admin is here just now."
  health: "Uptime {uptime}, lag {lag}s, queue {lines:line|lines}, {games:game|games} running, {lobbies:lobby|lobbies} open."
  action: "{date}, {name} in {channel}: {command}"
  no_actions: "No admin has done anything yet."

help:
  version: "!version shows which release of the bot this is."
  admins: "!admins names the admins who are here."
  health: "!health (admins) shows uptime, lag, unsent lines and games."
  log: "!log (admins) shows the last ten things that admins did."
  shutdown: "!shutdown (admins) stops the bot after the running games. !shutdown off takes that back."

topic:
  idle: "Type !join to play"
  lobby: "A game is gathering: type !join"
  game: "A game is running: say join to the bot in private to play in the next"

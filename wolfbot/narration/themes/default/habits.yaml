# Answers to what regulars of other bots type.
lobby:
  start_retracted: "{name} is not ready after all."

cannot:
  nothing_to_retract: "You have not typed !start or voted for a ruleset, so there is nothing to take back."
  habit:
    side_chats: "The secret chats are always on. What you say to me in private reaches your partners, if your card names any, or the other dead once you have died."
    watch_only_the_dead: "Only the dead's chat can be watched: !spectate."
    role_stats: "I keep no totals for a role. !stats NICK shows a player's results by role, and !stats RULESET a ruleset's."
    preferences: "There is nothing to set here. I answer in private messages, and your record goes by the nick that you last played with: !stats."
    force_start: "To hurry a lobby, an admin types !skip and then !start. The ruleset is put to a vote: !ruleset NAME."
    force_player: "Here no admin can act for a player, or see the secrets of a running game. See !help admin."
    warning_points: "Warnings have no points here. Admins use !warn NAME TIME REASON, !unwarn NAME and !warnings NAME, and !ban NAME TIME or !unban NAME for sitting out."
    restart: "!shutdown stops me once the running games are over. If my process is restarted instead, they resume."
    no_such_role: "There is no role called '{name}' here. !help roles lists the ones that there are."

newcomer:
  join: "To play, type !join, with the mark in front."
  rules: "This channel plays a game of secret roles, and I run it. Type !help rules to learn it, or !join to take a seat."

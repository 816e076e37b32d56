# When the server refuses what the bot says in its channel.
mute:
  refused: "The server will not let me speak in {channel}, so the clock is stopped. Please show a channel operator what it says: {reason}"
  over: "I can speak here again."
  game_dropped: "I was away too long, so your game in {channel} is over with no result. I cannot speak there; ask a channel operator to op me."
  place_dropped: "I was away too long, so your place for the next game in {channel} has lapsed. Type !join for a new one."

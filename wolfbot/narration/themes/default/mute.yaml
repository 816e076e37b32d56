# When the server refuses what the bot says in its channel.
mute:
  refused: "The server will not let me speak in {channel}, so the clock is stopped. Please show a channel operator what it says: {reason}"
  over: "I can speak here again."

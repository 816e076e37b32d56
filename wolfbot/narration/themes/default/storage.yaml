storage:
  paused: "The game is paused, because I cannot save it: {cause}. The clock is stopped, and we go on as soon as that is mended."
  resumed: "I can save again, so the game goes on. Repeat any move that I refused."
  refused: "That did not count, because I cannot save it: {cause}. Try again once that is mended."
  unreadable: "I cannot read that game, because its record is damaged."
  cause:
    locked: "another program has locked my database"
    full: "my disk is full"
    unwritable: "my disk is full or cannot be written"
    missing: "my database file has gone"
    damaged: "my database is damaged"

split:
  paused: "So many players are cut off that the clock is stopped. I will wait {time} for them."
  stopped: "The clock is stopped until those who were cut off are back."
  resumed: "The clock runs again, with {time} left."
  wrecked: "The players who were cut off have not come back, so the game is over with no result."

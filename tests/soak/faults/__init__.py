"""What is done to the bot, and the faults that are planted in it."""

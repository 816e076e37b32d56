"""What is done to the bot, which it must bear."""

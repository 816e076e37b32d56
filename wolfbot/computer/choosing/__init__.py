"""Which ability to use, whom the pack should kill, and how to vote."""

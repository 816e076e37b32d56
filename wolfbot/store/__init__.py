"""SQLite: what is being played, what was played, and who may play."""

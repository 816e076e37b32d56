"""Finished games, from what the archive holds of them: as text, as a script, or as a page."""

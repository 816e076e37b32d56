"""Retells a finished game from the archive, as text, as a script or as a page."""

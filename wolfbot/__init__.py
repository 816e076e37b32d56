"""Werewolf on IRC. The command line and the file formats are public; no Python name is."""

__version__ = "0.2.0"

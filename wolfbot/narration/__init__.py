"""Turns events into words. Narration sees events and names, never the state of a game."""

"""A game's channel and its side channels: joining, voices and modes."""

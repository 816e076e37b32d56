"""How large a run is."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Plan:
    seed: int = 1  # of what the clients and the saboteur choose; the bot's deals are its own
    games: int = 500
    channels: int = 20
    server: str = "ngircd"
    patience: float = 90  # seconds for one game, and again for clearing up after it
    limit: float = 900  # seconds for the whole run
    plant: str = ""

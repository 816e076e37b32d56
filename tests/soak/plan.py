"""How large a run is."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Plan:
    seed: int = 1  # of the generated roles, the clients and the saboteur; the deals are the bot's
    games: int = 500
    channels: int = 12  # of one bot
    server: str = "ngircd"
    patience: float = 90  # seconds for a game of up to ten, and again for clearing up after it
    limit: float = 3600  # seconds for the whole run
    plant: str = ""

    @property
    def name(self) -> str:
        return f"{self.server}-{self.seed}"

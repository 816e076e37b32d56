"""How large a run is."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Plan:
    seed: int = 1  # of the generated roles, the clients and the saboteur; the deals are the bot's
    games: int = 500
    channels: int = 4  # of one bot
    server: str = "ngircd"
    rulesets: tuple[str, ...] = ()  # by default, all
    patience: int = 90  # seconds of the bot's time, for one phase or for clearing up
    plant: str = ""

    @property
    def name(self) -> str:
        return f"{self.server}-{self.seed}"

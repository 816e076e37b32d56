"""Makes a computer player of a named level or policy."""

from wolfbot.computer.player import Player
from wolfbot.computer.random_player import RandomPlayer
from wolfbot.computer.smart_player import SmartPlayer
from wolfbot.engine.cards import Seat
from wolfbot.engine.language.book import RoleBook

# How often a player thinks a decision through: a claim, a bluff, a victim or a target.
_CARE = {"easy": 0.2, "normal": 0.6, "hard": 1.0, "smart": 1.0}
POLICIES = ("smart", "random", "easy", "normal", "hard")


def make_player(policy: str, seat: Seat, seed: int, book: RoleBook) -> Player:
    """Give every player of a game the same `seed`, since they draw shared choices from it."""
    if policy == "random":
        return RandomPlayer(seat, seed, book)
    return SmartPlayer(seat, seed, book, _CARE[policy])

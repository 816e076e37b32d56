"""The ways of playing, by name."""

from wolfbot.computer.player import Player
from wolfbot.computer.random_player import RandomPlayer
from wolfbot.computer.smart_player import SmartPlayer
from wolfbot.engine.cards import Seat
from wolfbot.engine.role_book import RoleBook

POLICIES = ("smart", "random")


def make_player(policy: str, seat: Seat, seed: int, book: RoleBook) -> Player:
    """Give every player of a game the same `seed`: a random village draws its lots from it."""
    if policy == "smart":
        return SmartPlayer(seat, seed, book)
    if policy == "random":
        return RandomPlayer(seed)
    raise ValueError(f"no policy is called {policy!r}")

"""Games played at a real table, into a database."""

from pathlib import Path
from random import Random

from tests.engine.random_play import random_move
from wolfbot.engine.cards import Card
from wolfbot.engine.moves import Move
from wolfbot.engine.rules import Ruleset
from wolfbot.files.catalogue import Catalogue
from wolfbot.replay.played import Played
from wolfbot.replay.shelf import Shelf
from wolfbot.settings import ChannelSettings
from wolfbot.store.records import Chair, Line, Person
from wolfbot.store.store import Store
from wolfbot.table import course
from wolfbot.table.house import House

CATALOGUE = Catalogue()
NAMES = ["ann", "bob", "cat", "dan", "eve", "fay", "gus", "hal", "ivy"]
AWKWARD = [
    *("no", "007", "[a]", "Wes|work", "Ada.bot", "bob*", "seer", "clock", "null"),
    *("angel", "not", "wolf", "peace", "remove", "{x}", "bob", "Zoë"),
]


def cards(*written):
    return [Card(role, tuple(traits)) for role, *traits in (each.split("+") for each in written)]


class Club:
    """Without a path, the database is in memory."""

    def __init__(self, path: Path | None = None, theme: str = "default") -> None:
        self.store, self.lines = Store(path), list[Line]()
        settings = ChannelSettings("#werewolf", theme=theme, takeover=True)
        self.house = House([settings], CATALOGUE, self.store, self.lines.extend)
        (self.table,) = self.house.tables

    def begin(self, ruleset: str | Ruleset, names, seed=1, cards=None, computers=False) -> None:
        rules = CATALOGUE.rulesets[ruleset] if isinstance(ruleset, str) else ruleset
        chairs = [Chair(name, None if computers else Person(name, name)) for name in names]
        with self.house.at(self.table):
            course.begin(self.table, chairs, rules, seed, cards)
        self.game = self.table.game
        self.house.delivered(self.table)

    def play(self, *moves: Move) -> None:
        for move in moves:
            with self.house.at(self.table):
                course.play(self.table, self.game, move)

    def play_at_random(self, rng: Random) -> Played:
        with self.house.at(self.table):
            while self.table.game:
                course.play(self.table, self.game, random_move(self.game.state, rng))
        return self.last()

    def let_computers_finish(self) -> Played:
        while self.table.game:
            self.house.delivered(self.table)
            self.house.advance(self.table, 1)
        return self.last()

    def stop(self) -> Played:
        with self.house.at(self.table):
            course.stop(self.table, self.game, "table.stopped")
        return self.last()

    def last(self) -> Played:
        return Shelf(Path(), self.store.archive, []).take("last")

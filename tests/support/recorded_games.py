"""Games played at a real table, into a database."""

from pathlib import Path
from random import Random

from tests.support.club import Club, built_ins
from tests.support.dealing import begin, card
from tests.support.random_play import random_move
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.engine.moves import Move
from wolfbot.replay.game_reader import GameReader
from wolfbot.replay.played import Played
from wolfbot.store.store import Store
from wolfbot.table.flow import game_flow
from wolfbot.table.person import HOME, Person
from wolfbot.table.stored_state import Chair

CATALOGUE = built_ins()
NAMES = ["ann", "bob", "cat", "dan", "eve", "fay", "gus", "hal", "ivy"]
AWKWARD = [
    *("no", "007", "[a]", "Wes|work", "Ada.bot", "bob*", "seer", "clock", "null"),
    *("angel", "not", "wolf", "peace", "remove", "{x}", "bob", "Zoë"),
]


def cards(*written):
    return [card(each) for each in written]


class Recorder(Club):
    """Makes moves directly, not through chat. Without a path, the database is in memory."""

    def __init__(self, path: Path | None = None, theme: str = "default") -> None:
        super().__init__(["#werewolf"], Store(path), theme=theme, takeover=True)

    def begin(self, ruleset: str | Ruleset, names, seed=1, cards=None, computers=False) -> None:
        rules = CATALOGUE.rulesets[ruleset] if isinstance(ruleset, str) else ruleset
        people = {name: self.people.get(name, Person(name, name)) for name in names}
        chairs = [Chair(name, None if computers else people[name]) for name in names]
        self.game = begin(self.host, self.table, chairs, rules, cards, seed)
        self.host.timekeeper.delivered(HOME, self.table)

    def play(self, *moves: Move) -> None:
        for move in moves:
            with self.tables.at(self.table):
                game_flow.play(self.table, self.game, move)

    def play_at_random(self, rng: Random) -> Played:
        with self.tables.at(self.table):
            while self.table.game:
                game_flow.play(self.table, self.game, random_move(self.game.state, rng))
        return self.last()

    def let_computers_finish(self) -> Played:
        while self.table.game:
            self.host.timekeeper.delivered(HOME, self.table)
            self.host.timekeeper.advance(self.table, 1)
        return self.last()

    def stop(self) -> Played:
        with self.tables.at(self.table):
            game_flow.stop(self.table, self.game, "table.stopped")
        return self.last()

    def last(self) -> Played:
        return GameReader(Path(), self.store.archive, []).take("last")

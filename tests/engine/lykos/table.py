"""A game under one of lykos's modes, played by name."""

from collections import Counter
from collections.abc import Callable
from functools import cache

from msgspec.structs import replace

from tests.engine.table import Table, names_for
from tests.support.dealing import card, ruleset_called
from wolfbot.engine import game
from wolfbot.engine.cards import Card
from wolfbot.engine.language.ruleset import Pool
from wolfbot.engine.moves import Use


@cache
def _with_pools(mode: str, **pools: str):
    ruleset = ruleset_called(mode)
    own = [Pool(p.name, (pools[p.name],)) if p.name in pools else p for p in ruleset.pools]
    return replace(ruleset, pools=tuple(own))


class Game(Table):
    """Each of `pools` holds just the one role that is named. Spare seats get the plain role."""

    def __init__(self, cards: str, villagers=5, mode="lykos", seed=1, **pools: str):
        ruleset = _with_pools(mode, **pools)
        dealt = list(map(card, cards.split()))
        self.names = names_for(cards, villagers)
        dealt += [Card(ruleset.stock.plain)] * villagers
        self.state, self.events = game.start(ruleset, dealt, seed)

    def name(self, player: str, verb: str, word: str) -> "Game":
        """For a command that names a role or a team."""
        self.state, events = game.step(self.state, Use(self.seat(player), verb, word=word))
        self.events += events
        return self

    def lynch(self, name: str) -> "Game":
        """He votes for himself, and so leads at sunset."""
        return self.play(f"{name} vote {name}; clock")

    def role(self, name: str) -> str:
        return self.state.roles[self.seat(name)]

    def having(self, status: str) -> set[str]:
        return {self.names[each.holder] for each in self.state.statuses if each.kind == status}

    def lines(self, name: str) -> list[str]:
        """The labels of the roles' own texts that he has heard."""
        return [event.line for event in self.heard_by(name) if event.kind() == "told"]

    def last(self, line: str):
        return [event for event in self.events if getattr(event, "line", "") == line][-1]

    def named_in(self, line: str) -> set[str]:
        return set(self._named(self.last(line).names))

    @property
    def absent(self) -> list[str]:
        return self._named(self.state.absent)


def with_totem(totem: str, holder: str, cards="", villagers=5, tonight="", **more) -> Game:
    """The day after a shaman, who is then put out of the way, gave it."""
    table = Game(f"wolf shaman {cards}", villagers, shaman_totems=f"{totem}_totem", **more)
    table.play(f"shaman give {holder}; {tonight and tonight + ';'} clock")
    return table.play("shaman left") if table.phase == "day" else table


def shares(outcome: Callable[[int], object], games=300) -> dict[object, float]:
    """How often each outcome comes, over that many seeds."""
    return {key: count / games for key, count in Counter(map(outcome, range(games))).items()}

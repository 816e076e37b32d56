"""Starting a game with the cards and the rules that a test wants."""

from msgspec.structs import replace

from wolfbot.engine.cards import Card
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.files import shipped
from wolfbot.table.flow import game_flow
from wolfbot.table.stored_state import Game
from wolfbot.text import as_id


def card(written: str | Card) -> Card:
    """Like `seer` or `seer+sibling`."""
    if isinstance(written, Card):
        return written
    role, *traits = written.split("+")
    return Card(role, tuple(traits))


def ruleset_called(name: str) -> Ruleset:
    """A shipped one. Each is loaded once for all tests."""
    return shipped.ruleset(as_id(name))


def with_rules(ruleset: str | Ruleset, timers=(), **rules) -> Ruleset:
    base = ruleset_called(ruleset) if isinstance(ruleset, str) else ruleset
    timers = replace(base.timers, **dict(timers))
    return replace(base, rules=replace(base.rules, **rules), timers=timers)


def begin(host, table, chairs, ruleset: Ruleset, cards=None, seed=1) -> Game:
    """With no cards, the ruleset deals."""
    with host.tables.at(table):
        return game_flow.begin(table, chairs, ruleset, seed, cards and list(map(card, cards)))

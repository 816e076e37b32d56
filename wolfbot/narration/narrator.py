"""Tells events in a theme's words, with names for seats."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, get_args

from msgspec import Struct
from msgspec.structs import fields

from wolfbot.engine.cards import NOT_WOLF, WOLF, Card, Holding, RoleId, Seat
from wolfbot.engine.events import Deed, Event, Remarked
from wolfbot.engine.moves import Report
from wolfbot.narration.theme import Theme


@dataclass(frozen=True)
class Narrator:
    theme: Theme
    names: Sequence[str] = ()
    salt: str = ""

    def say(self, key: str, /, **values: object) -> str:
        return self.theme.say(key, values, self.salt)

    def tell(self, event: Event) -> str:
        salt = f"{self.salt}/{event.player}" if isinstance(event, Remarked) else self.salt
        values = self._words(event)
        return " ".join(filter(None, (self.theme.say(k, values, salt) for k in event.phrases())))

    def data(self, struct: Struct) -> dict[str, Any]:
        """An event's fields as plain data."""
        return {
            name: self._plain(getattr(struct, name), leaf)
            for name, leaf in _leaves(type(struct)).items()
        }

    def series(self, words: Iterable[str], joint: str = "and") -> str:
        *most, last = list(words) or [self.say("words.nobody")]
        return f"{', '.join(most)} {self.say(f'words.{joint}')} {last}" if most else last

    def players(self, seats: Iterable[Seat]) -> str:
        return self.series(self.names[seat] for seat in seats)

    def role(self, role: RoleId) -> str:
        """With its article."""
        return self.say(f"words.{role}" if role in (WOLF, NOT_WOLF) else f"roles.{role}.a")

    def title(self, role: RoleId) -> str:
        return self.say(f"words.{role}" if role in (WOLF, NOT_WOLF) else f"roles.{role}.name")

    def _words(self, struct: Struct) -> dict[str, object]:
        return {
            name: self._word(getattr(struct, name), leaf)
            for name, leaf in _leaves(type(struct)).items()
        }

    def _word(self, value: Any, leaf: object) -> object:
        match value:
            case None:
                return self.say("words.nobody")
            case tuple():
                return self._list(value, leaf)
            case Card():
                return ", ".join(self.title(part) for part in value.parts)
            case Holding():
                return f"{self.names[value.player]} ({self._word(value.card, Card)})"
            case Deed():
                return self.theme.say(f"roles.{value.role}.deed", self._words(value), self.salt)
            case Report():
                return self.theme.say("words.report", self._words(value), self.salt)
            case int() if leaf is Seat:
                return self.names[value]
        return self.role(value) if leaf is RoleId else value

    def _list(self, values: tuple[Any, ...], leaf: object) -> str:
        if leaf is Deed:
            return "; ".join(str(self._word(deed, leaf)) for deed in values)
        if leaf is Holding:
            return self._holdings(values)
        if values and isinstance(values[0], tuple):
            return "; ".join(self.series(map(self.role, group), "or") for group in values)
        return self.series(
            f"{self.title(value)} ×{count}" if count > 1 else str(self._word(value, leaf))
            for value, count in Counter(values).items()
        )

    def _holdings(self, holdings: tuple[Holding, ...]) -> str:
        if not all(holding.card.is_wolf for holding in holdings):
            return ", ".join(str(self._word(holding, Holding)) for holding in holdings)
        # Among wolves alone the role goes without saying.
        return ", ".join(
            self.names[each.player]
            + (f" ({', '.join(map(self.title, each.card.traits))})" if each.card.traits else "")
            for each in holdings
        )

    def _plain(self, value: Any, leaf: object) -> object:
        match value:
            case tuple():
                return [self._plain(item, leaf) for item in value]
            case Card():
                return str(value)
            case Struct():
                return self.data(value)
            case int() if leaf is Seat:
                return self.names[value]
        return value


def minutes(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(max(0, math.ceil(seconds - 0.001)), 60))


@cache
def _leaves(kind: type[Struct]) -> dict[str, object]:
    """Each field's type, inside any tuples and unions. It tells a seat from a mere number."""

    def leaf(hint: object) -> object:
        return leaf(inner[0]) if (inner := get_args(hint)) else hint

    return {field.name: leaf(field.type) for field in fields(kind) if field.name != "to"}

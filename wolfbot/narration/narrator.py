"""Tells events in a theme's words, with names for seats."""

from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, get_args

from msgspec import Struct
from msgspec.structs import fields

from wolfbot.engine.cards import NOT_WOLF, WOLF, Card, Holding, RoleId, Seat
from wolfbot.engine.events import (
    Chosen,
    Deed,
    Drawn,
    Event,
    Possibility,
    Remarked,
    TeamId,
    ability_key,
)
from wolfbot.engine.moves import Report
from wolfbot.engine.talk.acts import Act
from wolfbot.narration.language import is_english, join_list
from wolfbot.narration.phrase import joined, phrase
from wolfbot.narration.role_lines import role_line
from wolfbot.narration.theme import Theme


@dataclass(frozen=True)
class Narrator:
    theme: Theme
    names: Sequence[str] = ()
    salt: str = ""

    def say(self, key: str, /, **values: object) -> str:
        return self._line(key, values, self.salt)

    def tell(self, event: Event, only: Container[str] | None = None) -> str:
        """If `only` is given, the event's other phrases are left out."""
        keys = [key for key in event.phrases() if only is None or key in only]
        salt = f"{self.salt}/{event.player}" if isinstance(event, Remarked) else self.salt
        values = self._words(event)
        if isinstance(event, Remarked) and event.wording is not None:
            return " ".join(self.theme.say(key, values, event.wording) for key in keys)
        return " ".join(filter(None, (self._line(k, values, salt) for k in keys)))

    def data(self, struct: Struct) -> dict[str, Any]:
        """An event's fields as plain data."""
        promised = struct.promised_names if isinstance(struct, Event) else {}
        return {
            promised.get(name, name): self._plain(getattr(struct, name), leaf)
            for name, leaf in _field_types(type(struct)).items()
        }

    def series(self, words: Iterable[str], joint: str = "and") -> str:
        def join(items: Sequence[str]) -> str:
            if not is_english(self.theme.language):
                return join_list(self.theme.language, items, joint)
            *most, last = items
            return f"{', '.join(most)} {self.say(f'words.{joint}')} {last}" if most else last

        return joined(join, list(words) or [self.word("nobody")])

    def word(self, word: str) -> str:
        """One of the theme's `words`, which declines like a role."""
        return self._declinable(word, "a", dict.fromkeys(("name", "a"), f"words.{word}"))

    def players(self, seats: Iterable[Seat]) -> str:
        return self.series(self.names[seat] for seat in seats)

    def role(self, role: RoleId) -> str:
        """Returns the role's name with its article."""
        return self._role(role, "a")

    def title(self, role: RoleId) -> str:
        return self._role(role, "name")

    def team(self, team: str) -> str:
        """Names a team or any other winner. A loner's role is a team of its own."""
        is_word = team in ("village", "wolves", "lovers", "nobody")
        return self.word(team) if is_word else self.role(RoleId(team))

    def deed(self, deed: Deed) -> str:
        values = self._words(deed.told_as(Chosen)) | {"player": self.names[deed.player]}
        return self.say(ability_key(deed.role, deed.verb, "deed"), **values)

    def _role(self, role: RoleId, usual: str) -> str:
        if role in (WOLF, NOT_WOLF):
            return self.word(role)
        return self._declinable(role, usual, {"name": f"roles.{role}.name", "a": f"roles.{role}.a"})

    def _declinable(self, word: str, usual: str, keys: Mapping[str, str]) -> str:
        """`keys` gives the theme's keys for `name` and `a`, the two forms that every word has."""
        text = self.say(keys[usual])

        def in_form(form: str) -> str:
            names = {own: self.say(key) for own, key in keys.items()}
            # A built-in theme declines a shipped role's name, not one that an admin gave it.
            role = self.theme.book.roles.get(RoleId(word))
            own_keys = self.theme.admins_keys if role and role.name else self.theme.wordings
            for key, among in (
                (f"forms.{form}.{word}", own_keys),
                (f"forms.{form}.other", self.theme.wordings),
            ):
                if key in among:
                    return self.say(key, **names)
            return names.get(form, text)

        return phrase(text, in_form)

    def _words(self, struct: Struct) -> dict[str, object]:
        return {
            name: self._word(getattr(struct, name), leaf)
            for name, leaf in _field_types(type(struct)).items()
        }

    def _word(self, value: Any, leaf: object) -> object:
        match value:
            case None:
                return self.word("nobody")
            case tuple():
                return self._list(value, leaf)
            case Card():
                return joined(", ".join, map(self.title, value.parts))
            case Holding():
                return f"{self.names[value.player]} ({self._word(value.card, Card)})"
            case Deed():
                return self.deed(value)
            case Drawn():
                titles = (self.title(role) for role in dict.fromkeys(value.among))
                return self.say("words.drawn", count=value.count, among=self.series(titles))
            case Possibility():
                return self._possibility(value)
            case Act(verb="ask", target=None):
                return self.say("acts.anyone_trust" if value.question == "trust" else "acts.anyone")
            case Act():
                return self.say(f"acts.{value.question or value.verb}", **self._words(value))
            case Report():
                return self.theme.say("words.report", self._words(value), self.salt)
            case int() if leaf is Seat:
                return self.names[value]
        if leaf is TeamId:
            return self.team(value)
        return self.role(value) if leaf is RoleId else value

    def _list(self, values: tuple[Any, ...], leaf: object) -> str:
        if leaf in (Deed, Drawn, Possibility):
            return "; ".join(str(self._word(deed, leaf)) for deed in values)
        if leaf is Holding:
            return self._holdings(values)
        if values and isinstance(values[0], tuple):
            joint = "or" if leaf is RoleId else "and"
            groups = ([self._counted(value, 1, leaf) for value in each] for each in values)
            return joined("; ".join, (self.series(group, joint) for group in groups))
        return self.series(self._counted(v, count, leaf) for v, count in Counter(values).items())

    def _counted(self, value: Any, count: int, leaf: object) -> str:
        if count > 1:
            text = f"{self.title(value)} ×{count}"
            return phrase(text, lambda _: text, count)
        word = self._word(value, leaf)
        return word if isinstance(word, str) else str(word)

    def _holdings(self, holdings: tuple[Holding, ...]) -> str:
        book = self.theme.book
        # Among wolves alone, the plain wolf's role goes without saying.
        unsaid = book.stock.wolf if all(book.is_wolf(each.card) for each in holdings) else None

        def named(each: Holding) -> str:
            titles = ", ".join(self.title(part) for part in each.card.parts if part != unsaid)
            return self.names[each.player] + (f" ({titles})" if titles else "")

        return joined(", ".join, map(named, holdings))

    def _possibility(self, possibility: Possibility) -> str:
        parts = [self._list(possibility.roles, RoleId)] if possibility.roles else []
        parts += [str(self._word(drawn, Drawn)) for drawn in possibility.drawn]
        return ", ".join(parts) or self.say("words.no_more_roles")

    def _line(self, key: str, values: Mapping[str, object], salt: str) -> str:
        if key.startswith("roles."):
            return role_line(self, self.theme, key, values, salt)
        return self.theme.say(key, values, salt)

    def _plain(self, value: Any, leaf: object) -> object:
        match value:
            case tuple():
                return [self._plain(item, leaf) for item in value]
            case Card():
                return str(value)
            case Act():
                return value.spelt(self.names)
            case Struct():
                return self.data(value)
            case int() if leaf is Seat:
                return self.names[value]
        return value


@cache
def _field_types(kind: type[Struct]) -> dict[str, object]:
    """Finds each field's type, inside any tuples and unions, to tell seats from other numbers."""

    def leaf(hint: object) -> object:
        return leaf(inner[0]) if (inner := get_args(hint)) else hint

    return {field.name: leaf(field.type) for field in fields(kind) if field.name != "to"}

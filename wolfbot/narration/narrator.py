"""Tells events in a theme's words, with names for seats."""

from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, get_args

from msgspec import Struct
from msgspec.structs import fields

from wolfbot.engine.cards import NOT_WOLF, WOLF, Card, Holding, RoleId, Seat
from wolfbot.engine.effects.tell import Told
from wolfbot.engine.events import (
    Asked,
    Chosen,
    Dealt,
    Deed,
    Drawn,
    Ended,
    Event,
    Gained,
    Possibility,
    Prompted,
    Remarked,
    TeamId,
    ability_key,
)
from wolfbot.engine.moves import Report
from wolfbot.engine.talk.acts import Act
from wolfbot.narration.described.card import Description
from wolfbot.narration.language import is_english, join_list
from wolfbot.narration.phrase import joined, phrase
from wolfbot.narration.role_lines import role_line
from wolfbot.narration.theme import Theme, filled

_SIDES = ("village", "wolves", "lovers", "nobody", "everyone")  # each is one of a theme's `words`
# The built-in line for an ending names its winner, and a ruleset may have given it another.
_USUAL_WINNERS = {
    **dict.fromkeys(("no_wolves", "true_peace"), "village"),
    **dict.fromkeys(("all_dead", "too_few", "calm"), "nobody"),
    "parity": "wolves",
    "lovers": "lovers",
}
_OF_A_LONER = ("last_alive", "wanted_the_rope")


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
        lines = (self._phrase(event, key, values, salt) for key in keys)
        return " ".join(filter(None, lines))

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
        """Returns the role's name with its article. What a command names may be a team."""
        return self.team(role) if self._is_team(role) else self._role(role, "a")

    def title(self, role: RoleId) -> str:
        return self._role(role, "name")

    def team(self, team: str) -> str:
        """Names a team or any other winner. A loner's role is a team of its own."""
        known = self.theme.book.teams.get(team)
        if f"teams.{team}" in self.theme.wordings:
            return self.say(f"teams.{team}")
        if known and known.name and f"words.{team}" not in self.theme.admins_keys:
            return known.name
        if not self._is_team(team):
            return self._role(RoleId(team), "a")
        name = team.replace("_", " ")
        return self.word(team) if team in _SIDES else self.say("described.team_name", name=name)

    def deed(self, deed: Deed) -> str:
        values = self._words(deed.told_as(Chosen)) | {"player": self.names[deed.player]}
        return self.say(ability_key(deed.role, deed.verb, "deed"), **values)

    def _is_team(self, word: str) -> bool:
        book = self.theme.book
        return word not in book.roles and (word in _SIDES or word in book.teams)

    def _phrase(self, event: Event, key: str, values: Mapping[str, object], salt: str) -> str:
        book = self.theme.book
        match event:
            case Told() if f"told.{event.line}" in self.theme.wordings:
                key = f"told.{event.line}"
            case Told():
                return filled(event.text, values)
            case Gained() if not book[event.role].trait:
                return Description(self, self.theme, book[event.role]).as_given().card()
            case Dealt() | Prompted() if key == "prompted.drawn":
                drawn = (book[each] for each in dict.fromkeys(event.drawn) if book[each].trait)
                described = (Description(self, self.theme, each) for each in drawn)
                meanings = (each.worded("does") or each.meaning() for each in described)
                return " ".join(filter(None, [self._line(key, values, salt), *meanings]))
            case Prompted() if event.variants and key.startswith("roles."):
                values = {**values, "variant": event.variants[event.phrases().index(key)]}
            case Ended() if key == event.phrases()[0] and not self._has_own_line(event):
                is_word = event.winner in ("nobody", "everyone")
                key = f"described.ended.{event.winner if is_word else 'team'}"
        return self._line(key, values, salt)

    def _has_own_line(self, ended: Ended) -> bool:
        if ended.why in _USUAL_WINNERS:
            return ended.winner == _USUAL_WINNERS[ended.why]
        if ended.why in _OF_A_LONER:
            return ended.role is not None
        return f"ended.{ended.why}" in self.theme.wordings

    def _role(self, role: RoleId, usual: str) -> str:
        # A family may have a role whose id is that of the side.
        if role in (WOLF, NOT_WOLF) and f"roles.{role}.name" not in self.theme.wordings:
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
        words = {
            name: self._word(getattr(struct, name), leaf)
            for name, leaf in _field_types(type(struct)).items()
        }
        if isinstance(struct, Asked | Chosen):
            given = (
                key for key in ("target", "second", "that") if getattr(struct, key) is not None
            )
            words["named"] = named = [words[key] for key in given]
            words["targets"] = self.series(str(each) for each in named)
        if isinstance(struct, Remarked):
            words["verb"] = self.theme.word_for(struct.verb)
        if isinstance(struct, Ended):
            words["team"] = self.team(struct.winner)
        return words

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
            case Act(verb="ask", target=None, question="trust" | "suspect"):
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
        roles = possibility.roles + possibility.traits
        parts = [self._list(roles, RoleId)] if roles else []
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

    return {each.name: leaf(each.type) for each in fields(kind) if each.name not in ("to", "gist")}

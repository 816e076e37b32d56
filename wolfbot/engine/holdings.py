"""Who has what: each seat's role and statuses, indexed for the rules to ask quickly."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from msgspec import Struct

from wolfbot.engine.cards import Card, RoleId, Seat
from wolfbot.engine.language.book import Power, RoleBook
from wolfbot.engine.language.role import Role


class Status(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """Its kind says when it starts and ends."""

    holder: Seat
    kind: RoleId
    giver: Seat | None = None  # none if it was dealt
    word: str = ""  # what `that` was when it was given
    is_waiting: bool = False  # to start


@dataclass(frozen=True, slots=True)
class Reaction:
    power: Power
    status: Status | None

    @property
    def key(self) -> str:
        """Each giver's status has uses of its own."""
        giver = self.status and self.status.giver
        return self.power.key if giver is None else f"{self.power.key}/{giver}"


class Holdings:
    """A set of seats is kept as bits, so that a filter costs a few operations."""

    def __init__(self, book: RoleBook, roles: Sequence[RoleId], statuses: Iterable[Status]) -> None:
        self._book = book
        self.statuses: list[list[Status]] = [[] for _ in roles]
        self.whole = [Card(role) for role in roles]  # with every status, whether shown or not
        for status in (each for each in statuses if not each.is_waiting):
            self.statuses[status.holder].append(status)
            card = self.whole[status.holder]
            if status.kind not in card.parts:
                self.whole[status.holder] = Card(card.role, (*card.traits, status.kind))
        self._with_word: dict[tuple[str, str], int] = {}

    def with_word(self, op: str, word: str) -> int:
        if (key := (op, word)) not in self._with_word:
            self._with_word[key] = sum(1 << at for at, w in enumerate(self._words) if key in w)
        return self._with_word[key]

    def kinds(self, seat: Seat) -> list[Role]:
        return [self._book[part] for part in self.whole[seat].parts]

    def behind(self, seat: Seat, power: Power) -> Status | None:
        """The status that he has this ability from."""
        return next((each for each in self.statuses[seat] if each.kind == power.role), None)

    def sources(self, seat: Seat) -> list[tuple[Role, Status | None]]:
        """His role, and then each status, once for each giver."""
        held = [(self._book[each.kind], each) for each in self.statuses[seat]]
        return [(self._book[self.whole[seat].role], None), *held]

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        return tuple(
            Card(card.role, tuple(each for each in card.traits if self._book[each].on_card))
            if card.traits
            else card
            for card in self.whole
        )

    @cached_property
    def teams(self) -> list[str]:
        return [self._book.team(card) for card in self.whole]

    @cached_property
    def absent(self) -> tuple[Seat, ...]:
        return tuple(dict.fromkeys(seat for seat, kind, _ in self.all_sources if kind.absent))

    @cached_property
    def silenced(self) -> set[Seat]:
        return {seat for seat, kind, _ in self.all_sources if kind.silenced}

    @cached_property
    def open_weights(self) -> tuple[tuple[Seat, int], ...]:
        held = (status for _, kind, status in self.all_sources if kind.weighs_openly)
        return tuple((each.holder, int(each.word)) for each in held if each)

    @cached_property
    def secret_weights(self) -> dict[Seat, int]:
        return {seat: kind.votes for seat, kind, _ in self.all_sources if kind.votes is not None}

    @cached_property
    def ballots(self) -> set[tuple[Seat, str]]:
        return {(seat, kind.ballot) for seat, kind, _ in self.all_sources if kind.ballot}

    @cached_property
    def reactions(self) -> dict[str, dict[Seat, list[Reaction]]]:
        """By trigger and holder."""
        found: dict[str, dict[Seat, list[Reaction]]] = {}
        for seat, kind, status in self.all_sources:
            for power in (each for each in self._book.powers(kind.id) if not each.verb):
                for trigger in power.ability.when:
                    of_seat = found.setdefault(trigger, {}).setdefault(seat, [])
                    of_seat.append(Reaction(power, status))
        return found

    @cached_property
    def all_sources(self) -> list[tuple[Seat, Role, Status | None]]:
        seats = map(Seat, range(len(self.whole)))
        return [(seat, kind, status) for seat in seats for kind, status in self.sources(seat)]

    @cached_property
    def _words(self) -> list[frozenset[tuple[str, str]]]:
        return [self._book.words(card) for card in self.whole]


holdings_of = lru_cache(maxsize=32)(Holdings)

"""What players are told. Every event names its audience; there is no default.

An event holds only what its audience may know, since a theme may print any of its fields.
"""

import re
from typing import Final, Literal

from msgspec import Struct

from wolfbot.engine.cards import NOT_WOLF, WOLF, Card, Holding, RoleId, Seat
from wolfbot.engine.moves import Choice, Departure, Report, Topic

EVERYONE: Final = None
Winner = Literal["village", "wolves", "nobody"]
Ending = Literal["no_wolves", "parity", "all_dead", "true_peace", "false_peace", "too_few", "calm"]
Manner = Literal["night", "unmasked", "lynched", "slain", "avenged", "backfired"] | Departure


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Event(Struct, frozen=True, tag_field="event", tag=_snake_case):
    to: tuple[Seat, ...] | None

    @classmethod
    def kind(cls) -> str:
        return str(cls.__struct_config__.tag)

    def reaches(self, seat: Seat | None) -> bool:
        return self.to is EVERYONE or seat in self.to

    def phrases(self) -> list[str]:
        """The theme keys that tell this event, in order."""
        return [self.kind()]


class Finding(Event, frozen=True):
    """What a role learns at dawn. Each kind lives in its role's file."""

    target: Seat


class Deed(Struct, frozen=True):
    """One use of the ability that `role` gives. A wolf's `target` of None kills nobody."""

    player: Seat
    role: RoleId
    target: Seat | None


class Announced(Event, frozen=True):
    """The public setup. With cards `out`, it describes the deck and not the table."""

    players: int
    wolves: int
    roles: tuple[RoleId, ...]
    promised: tuple[tuple[RoleId, ...], ...]
    blind: int
    villagers: int | None  # None when the village's roles are kept back
    out: int
    peace: bool

    def phrases(self) -> list[str]:
        return _chosen(
            "announced",
            table=not self.out,
            deck=self.out,
            roles=self.roles,
            no_roles=self.villagers is not None and not self.roles and not self.blind,
            blind=self.blind,
            promised=self.promised,
            secret=self.villagers is None,
            out=self.out,
        )


class Dealt(Event, frozen=True):
    card: Card
    pack: tuple[Holding, ...]  # the other wolves
    siblings: tuple[Seat, ...]

    def phrases(self) -> list[str]:
        return [f"roles.{part}.card" for part in self.card.parts] + _chosen("dealt", pack=self.pack)


class NightFell(Event, frozen=True):
    night: int
    waits_for: Literal["actors", "everyone"]

    def phrases(self) -> list[str]:
        return [f"night_fell.{self.waits_for}"]


class Prompted(Event, frozen=True):
    roles: tuple[RoleId, ...]

    def phrases(self) -> list[str]:
        return [f"roles.{role}.prompt" for role in self.roles]


class Asked(Event, frozen=True):
    role: RoleId
    target: Seat | None

    def phrases(self) -> list[str]:
        return [f"roles.{self.role}.ask", "asked"]


class Dropped(Event, frozen=True):
    """The open questions were answered with no."""


class Chosen(Event, frozen=True):
    role: RoleId
    target: Seat | None

    def phrases(self) -> list[str]:
        return [f"roles.{self.role}.chosen"]


class Passed(Event, frozen=True):
    pass


class PackChose(Event, frozen=True):
    """A packmate's choice, with every wolf's choice so far."""

    player: Seat
    target: Seat | None
    choices: tuple[Deed, ...]

    def phrases(self) -> list[str]:
        first = "pack_chose.nobody" if self.target is None else "pack_chose.victim"
        return [first, *_chosen("pack_chose", so_far=len(self.choices) > 1)]


class Voided(Event, frozen=True):
    target: Seat


class Dawned(Event, frozen=True):
    deaths: int

    def phrases(self) -> list[str]:
        return ["dawned.deaths" if self.deaths else "dawned.quiet"]


class Died(Event, frozen=True):
    player: Seat
    shown: RoleId | None
    how: Manner

    def phrases(self) -> list[str]:
        shown = self.shown if self.shown in (WOLF, NOT_WOLF) else "role"
        return [f"died.{self.how}", *([f"died.was_{shown}"] if self.shown else [])]


class DayBegan(Event, frozen=True):
    day: int
    alive: tuple[Seat, ...]
    needed: int
    peace: bool

    def phrases(self) -> list[str]:
        return _chosen("day_began", call=True, peace=self.peace)


class Voted(Event, frozen=True):
    player: Seat
    choice: Choice

    def phrases(self) -> list[str]:
        return [f"voted.{self.choice if isinstance(self.choice, str) else 'player'}"]


class Retracted(Event, frozen=True):
    player: Seat


class Verdict(Event, frozen=True):
    player: Seat
    voters: tuple[Seat, ...]
    pause: bool

    def phrases(self) -> list[str]:
        return _chosen("verdict", guilty=True, pause=self.pause)


class NoLynch(Event, frozen=True):
    why: Literal["abstained", "undecided", "saved", "already_dead"]

    def phrases(self) -> list[str]:
        return [f"no_lynch.{self.why}"]


class Claimed(Event, frozen=True):
    """A player's whole claim as it now stands."""

    player: Seat
    role: RoleId | None
    reports: tuple[Report, ...]

    def phrases(self) -> list[str]:
        return _chosen("claimed", role=self.role, no_role=not self.role, reports=self.reports)


class Remarked(Event, frozen=True):
    player: Seat
    topic: Topic
    target: Seat | None

    def phrases(self) -> list[str]:
        return [f"remarked.{self.topic}"]


class Refused(Event, frozen=True):
    reason: str
    target: Seat | None

    def phrases(self) -> list[str]:
        return [f"refused.{self.reason}"]


class Ended(Event, frozen=True):
    winner: Winner
    why: Ending
    winners: tuple[Seat, ...]
    days: int
    toll: int

    def phrases(self) -> list[str]:
        return [f"ended.{self.why}", *_chosen("ended", winners=self.winners, toll=True)]


class Unveiled(Event, frozen=True):
    wolves: tuple[Holding, ...]
    special: tuple[Holding, ...]
    villagers: tuple[Seat, ...]
    aside: tuple[RoleId, ...]

    def phrases(self) -> list[str]:
        return _chosen(
            "unveiled",
            wolves=self.wolves,
            special=self.special,
            villagers=self.villagers,
            aside=self.aside,
        )


class Recounted(Event, frozen=True):
    """One night's secret history, told at the end."""

    night: int
    victim: Seat | None
    deeds: tuple[Deed, ...]
    dead: tuple[Seat, ...]

    def phrases(self) -> list[str]:
        attack = self.victim is not None
        return _chosen(
            "recounted", attack=attack, no_attack=not attack, deeds=self.deeds, dead=self.dead
        )


def _chosen(head: str, **wanted: object) -> list[str]:
    return [f"{head}.{name}" for name, is_wanted in wanted.items() if is_wanted]

"""What players are told. Every event names its audience; there is no default.

An event holds only what its audience may know, since a theme may print any of its fields.
"""

import re
from typing import ClassVar, Final, Literal, NewType, TypeVar

from msgspec import Struct

from wolfbot.engine.cards import NOT_WOLF, WOLF, Card, Holding, RoleId, Seat
from wolfbot.engine.moves import Choice, Departure, Report
from wolfbot.engine.talk.acts import Act
from wolfbot.engine.talk.gist import Gist
from wolfbot.engine.talk.topics import Topic, wording_key

EVERYONE: Final = None
Winner = str  # a team, lovers, nobody, everyone, or a loner's role
TeamId = NewType("TeamId", str)
Manner = Literal["night", "unmasked", "lynched", "slain", "avenged", "backfired"] | Departure

_Order = TypeVar("_Order", "Asked", "Chosen")


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Event(Struct, frozen=True, tag_field="event", tag=_snake_case):
    to: tuple[Seat, ...] | None
    # Whether an effect's event is still told to someone who died as it happened.
    reaches_the_dead: ClassVar[bool] = False
    # What docs/rulesets.md calls a field, for scripts, where that is not its name here.
    promised_names: ClassVar[dict[str, str]] = {}

    @classmethod
    def kind(cls) -> str:
        return str(cls.__struct_config__.tag)

    def reaches(self, seat: Seat | None) -> bool:
        return self.to is EVERYONE or seat in self.to

    def phrases(self) -> list[str]:
        """The theme keys that tell this event, in order."""
        return [self.kind()]


class Learnt(Event, frozen=True):
    """Something that an ability has shown. Each kind lives in its effect's file."""


class Finding(Learnt, frozen=True):
    """What a finder learns of his target."""

    target: Seat


class Gained(Learnt, frozen=True):
    """A status that its holder is told of."""

    role: RoleId

    def phrases(self) -> list[str]:
        return [f"roles.{self.role}.card"]


class Deed(Struct, frozen=True, omit_defaults=True):
    """One use of an ability that `role` gives. With no target, a shared one chooses nobody."""

    player: Seat
    role: RoleId
    verb: str
    targets: tuple[Seat, ...] = ()
    word: str = ""  # the role or team that it names
    variant: int = 0

    @property
    def target(self) -> Seat | None:
        return self.targets[0] if self.targets else None

    def told_as(self, kind: type["_Order"]) -> "_Order":
        second = self.targets[1] if self.targets[1:] else None
        that = RoleId(self.word) or None
        return kind((self.player,), self.role, self.target, self.verb, second, that)


class Drawn(Struct, frozen=True):
    count: int
    among: tuple[RoleId, ...]


class Possibility(Struct, frozen=True):
    """What one of a row's `one_of` would add."""

    roles: tuple[RoleId, ...]
    drawn: tuple[Drawn, ...]
    traits: tuple[RoleId, ...] = ()


class Announced(Event, frozen=True):
    """The public setup. With cards `out`, it describes the deck and not the table."""

    players: int
    wolves: int
    roles: tuple[RoleId, ...]
    promised: tuple[tuple[RoleId, ...], ...]
    blind: int
    villagers: int | None  # None when the number would tell a secret
    out: int
    peace: bool
    drawn: tuple[Drawn, ...] = ()
    one_of: tuple[Possibility, ...] = ()
    traits: tuple[RoleId, ...] = ()  # that lie on top of some roles

    def phrases(self) -> list[str]:
        return phrases_if(
            "announced",
            table=not self.out,
            deck=self.out,
            roles=self.roles,
            no_roles=self.villagers is not None and not self.roles and not self.blind,
            traits=self.traits,
            blind=self.blind,
            promised=self.promised,
            drawn=self.drawn,
            one_of=self.one_of,
            secret=self.villagers is None and not self.drawn and not self.one_of,
            out=self.out,
        )


class Dealt(Event, frozen=True):
    card: Card
    pack: tuple[Holding, ...]  # the other wolves
    siblings: tuple[Seat, ...]
    wolves: tuple[Seat, ...] = ()  # for an ally who knows them
    known: tuple[Holding, ...] = ()  # the holders of the roles that he knows
    may_suspect: bool = False  # the game opens with a night, in which he has no ability
    drawn: tuple[RoleId, ...] = ()  # for that night

    def phrases(self) -> list[str]:
        tonight = phrases_if("suspicion", card=self.may_suspect)
        return [*_card_phrases(self), *tonight, *phrases_if("prompted", drawn=self.drawn)]


class Became(Event, frozen=True):
    """A new card. It is no `Dealt`, which everyone gets and so need not be hidden."""

    role: RoleId
    card: Card
    pack: tuple[Holding, ...]
    siblings: tuple[Seat, ...]
    wolves: tuple[Seat, ...]
    known: tuple[Holding, ...]

    def phrases(self) -> list[str]:
        return ["became", *_card_phrases(self)]


class PackChanged(Event, frozen=True):
    player: Seat
    role: RoleId | None  # None if he is a wolf no longer

    def phrases(self) -> list[str]:
        return ["pack_changed.joined" if self.role else "pack_changed.lost"]


class Blocked(Learnt, frozen=True):
    """A finder has learnt nothing tonight."""


class NightFell(Event, frozen=True):
    night: int
    waits_for: Literal["actors", "everyone"]

    def phrases(self) -> list[str]:
        return phrases_if("night_fell", actors=True, everyone=self.waits_for == "everyone")


class Prompted(Event, frozen=True):
    roles: tuple[RoleId, ...]
    verbs: tuple[str, ...]
    drawn: tuple[RoleId, ...] = ()
    variants: tuple[int, ...] = ()  # among each role's abilities of that verb

    def phrases(self) -> list[str]:
        pairs = zip(self.roles, self.verbs, strict=True)
        prompts = [ability_key(role, verb, "prompt") for role, verb in pairs]
        return prompts + phrases_if("prompted", drawn=self.drawn, several=len(self.verbs) > 1)


class Asked(Event, frozen=True):
    role: RoleId
    target: Seat | None
    verb: str
    second: Seat | None = None
    that: RoleId | None = None

    def phrases(self) -> list[str]:
        return [ability_key(self.role, self.verb, "ask"), "asked"]


class Dropped(Event, frozen=True):
    """The open questions were answered with no."""


class Lapsed(Event, frozen=True):
    """The phase ended before he had answered "Are you sure?"."""


class Chosen(Event, frozen=True):
    role: RoleId
    target: Seat | None
    verb: str
    second: Seat | None = None
    that: RoleId | None = None

    def phrases(self) -> list[str]:
        return [ability_key(self.role, self.verb, "chosen")]

    def as_deed(self) -> Deed:
        assert self.to
        targets = tuple(seat for seat in (self.target, self.second) if seat is not None)
        return Deed(self.to[0], self.role, self.verb, targets, self.that or "")


class Foiled(Event, frozen=True):
    """A reaction has stopped his command as he gave it."""


class Passed(Event, frozen=True):
    pass


class Finished(Event, frozen=True):
    """The answer to `done`."""


class Withdrawn(Event, frozen=True):
    """The answer to `retract` at night."""


class PackWithdrew(Event, frozen=True):
    player: Seat


class PackChose(Event, frozen=True):
    """A packmate's choice, with every wolf's choice so far."""

    player: Seat
    target: Seat | None
    choices: tuple[Deed, ...]
    deed: Deed | None = None  # unless it is the wolves' usual kill

    def phrases(self) -> list[str]:
        usual = "pack_chose.nobody" if self.target is None else "pack_chose.victim"
        first = "pack_chose.deed" if self.deed else usual
        return [first, *phrases_if("pack_chose", so_far=len(self.choices) > 1)]


class Voided(Event, frozen=True):
    target: Seat
    is_alive: bool = False  # he has joined the pack

    def phrases(self) -> list[str]:
        return ["now_a_packmate" if self.is_alive else "voided"]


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


class LastMove(Event, frozen=True):
    player: Seat


class DayBegan(Event, frozen=True):
    day: int
    alive: tuple[Seat, ...]
    needed: int
    peace: bool
    sealed: bool = False

    def phrases(self) -> list[str]:
        return phrases_if("day_began", call=not self.sealed, sealed=self.sealed, peace=self.peace)


class Voted(Event, frozen=True):
    player: Seat
    choice: Choice

    def phrases(self) -> list[str]:
        return [f"voted.{self.choice if isinstance(self.choice, str) else 'player'}"]


class Sealed(Event, frozen=True):
    """He has voted. `Voted` follows once all have."""

    player: Seat


class Cast(Event, frozen=True):
    """The answer to a sealed vote."""

    choice: Choice


class Tied(Event, frozen=True):
    players: tuple[Seat, ...]
    by_lot: bool  # or else all vote again

    def phrases(self) -> list[str]:
        return ["tied.lot" if self.by_lot else "tied.again"]


class Retracted(Event, frozen=True):
    player: Seat


class Verdict(Event, frozen=True):
    player: Seat
    voters: tuple[Seat, ...]
    pause: bool

    def phrases(self) -> list[str]:
        return phrases_if("verdict", guilty=True, pause=self.pause, last_chance=self.pause)


class NoLynch(Event, frozen=True):
    why: Literal["abstained", "undecided", "saved", "already_dead", "survived"]

    def phrases(self) -> list[str]:
        return [f"no_lynch.{self.why}"]


class Claimed(Event, frozen=True):
    """A player's whole claim as it now stands."""

    player: Seat
    role: RoleId | None
    reports: tuple[Report, ...]

    def phrases(self) -> list[str]:
        if not self.role and not self.reports:
            return ["claim_withdrawn"]
        return phrases_if("claimed", role=self.role, no_role=not self.role, reports=self.reports)


class Heard(Event, frozen=True):
    """A line of talk, to everyone or in the pack's chat."""

    player: Seat
    acts: tuple[Act, ...]
    to_pack: bool
    gist: tuple[Gist, ...] = ()  # of each sentence


class Remarked(Event, frozen=True, omit_defaults=True):
    """The fields are those of `Remark`."""

    player: Seat
    topic: Topic
    target: Seat | None
    other: Seat | None = None
    role: RoleId | None = None
    asker: Seat | None = None
    reply_to: int | None = None
    wording: int | None = None
    count: int | None = None
    total: int | None = None
    group: tuple[Seat, ...] = ()
    verb: str = ""

    def phrases(self) -> list[str]:
        return [wording_key(self.topic, self.target, self.other, self.asker)]


class Refused(Event, frozen=True):
    reason: str
    target: Seat | None

    def phrases(self) -> list[str]:
        return [f"refused.{self.reason}"]


class Ended(Event, frozen=True):
    winner: Winner
    why: str  # the ending's name
    winners: tuple[Seat, ...]
    days: int
    toll: int
    role: RoleId | None = None  # of a loner who has won
    team: TeamId | None = None

    def phrases(self) -> list[str]:
        return [f"ended.{self.why}", *phrases_if("ended", winners=self.winners, toll=True)]


class Unveiled(Event, frozen=True):
    wolves: tuple[Holding, ...]
    special: tuple[Holding, ...]
    villagers: tuple[Seat, ...]
    aside: tuple[RoleId, ...]
    lovers: tuple[tuple[Seat, Seat], ...] = ()
    turned: tuple[Holding, ...] = ()  # as they were dealt
    best_guessers: tuple[Seat, ...] = ()
    guessed: int = 0  # the nights on which each of those suspected a wolf

    def phrases(self) -> list[str]:
        return phrases_if(
            "unveiled",
            wolves=self.wolves,
            special=self.special,
            villagers=self.villagers,
            turned=self.turned,
            lovers=self.lovers,
            aside=self.aside,
            best_guessers=self.best_guessers,
        )


class Guessed(Event, frozen=True):
    """A dead player's suspects as they now stand."""

    suspects: tuple[Seat, ...]


class GuessesScored(Event, frozen=True):
    player: Seat
    suspects: tuple[Seat, ...]
    right: int


class Recounted(Event, frozen=True):
    """One night's secret history, told at the end."""

    night: int
    victim: Seat | None
    deeds: tuple[Deed, ...]
    dead: tuple[Seat, ...]
    choices: tuple[Deed, ...] = ()  # the wolves' choices of victim
    carrier: Seat | None = None
    blocked: tuple[Seat, ...] = ()  # of those who gave an order
    turned: tuple[Holding, ...] = ()  # with their new cards

    def phrases(self) -> list[str]:
        attack = self.victim is not None
        return phrases_if(
            "recounted",
            attack=attack,
            no_attack=not attack,
            deeds=self.deeds,
            blocked=self.blocked,
            turned=self.turned,
            dead=self.dead,
        )


def phrases_if(head: str, **wanted: object) -> list[str]:
    return [f"{head}.{name}" for name, is_wanted in wanted.items() if is_wanted]


def ability_key(role: RoleId, verb: str, line: str) -> str:
    return f"roles.{role}.{verb}.{line}" if role else f"suspicion.{line}"


def _card_phrases(told: Dealt | Became) -> list[str]:
    others = phrases_if("dealt", pack=told.pack, wolves=told.wolves, known=told.known)
    return [f"roles.{part}.card" for part in told.card.parts] + others

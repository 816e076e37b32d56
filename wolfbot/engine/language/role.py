"""A role's or a status's definition: plain data, already checked, with every shorthand read.

docs/writing-roles.md gives the meaning of each field.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import Final, Literal

from msgspec import Struct

from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.filters import PACK, Amount, Filter

VILLAGE: Final = "village"
WOLVES: Final = "wolves"
ALONE: Final = "alone"
LOVERS: Final = "lovers"  # a winner, and the tag of a status that makes two players a couple
THAT: Final = "that"  # stands for the role or team that a command named, or that was drawn
USUAL_RANK: Final = 50

Moment = Literal["night", "first_night", "day", "gallows", "dying", "any"]
_OfAPlayer = Literal["attacked", "struck", "lynched", "died", "targeted", "aiming", "gained"]
Trigger = Literal[_OfAPlayer, "gone", "agreed", "dusk", "dawn", "morning"]
Expiry = Literal["dawn", "dusk", "new_role", "givers_new_role", "givers_death", "replaced"]
# What stands after an effect's name. With `whom` it falls on those players. With `audience` it
# still falls on the target, and the filter says who else has a part in it.
Takes = Literal["none", "whom", "audience", "role", "status", "number", "time", "option"]
# What an effect declares of itself, so that no other code need know its name.
Quality = Literal[
    "harmless",  # to whoever it falls on
    "binds",  # the holder or the target may die with the other
    "finds",  # the holder learns something, or is told that he was blocked
    "inspects",  # it goes by what a player seems
    "strikes",
    "saves",
    "turns",  # it changes a role; to its argument, if that is one
    "marks",
    "shows",  # the holder's role
    "needs_showing",  # it would give the holder away, so the ability must show him
    "joint",  # it is about both targets together
    "on_leaving",  # it works also when the death was a player's leaving
    "waits",  # it stands as an order until the gallows pause ends
]


class Effect(Struct, frozen=True, omit_defaults=True):
    """With `then` or `otherwise` it is a group. A shorthand is a group that keeps its name."""

    name: str
    takes: Takes = "none"
    argument: str = ""
    whom: Filter | None = None
    by: Filter | None = None
    labels: tuple[str, ...] = ()
    chance: float = 1
    only_if: Filter | None = None
    unless: Filter | None = None
    then: tuple["Effect", ...] = ()
    otherwise: tuple["Effect", ...] = ()
    text: str = ""
    facts: tuple[tuple[str, Filter], ...] = ()  # what `with` gives the text
    status: "Role | None" = None  # one that it brings along, and that no file can name
    qualities: tuple[Quality, ...] = ()

    @property
    def is_group(self) -> bool:
        return bool(self.then or self.otherwise) or not self.name

    @property
    def is_certain(self) -> bool:
        return self.chance == 1 and not self.only_if and not self.unless

    @property
    def is_on_self(self) -> bool:
        return self.whom == Filter("self")

    def walk(self, into_shorthands: bool = True) -> Iterator["Effect"]:
        yield self
        if into_shorthands or not self.name:
            for each in (*self.then, *self.otherwise):
                yield from each.walk(into_shorthands)

    def filters(self) -> list[Filter]:
        own = (self.whom, self.by, self.only_if, self.unless, *(each for _, each in self.facts))
        return [each for each in own if each]


class Ability(Struct, frozen=True, omit_defaults=True, dict=True, cache_hash=True):
    """With a verb the player chooses it. Without one it is a reaction."""

    do: tuple[Effect, ...]
    verb: str = ""
    aliases: tuple[str, ...] = ()
    when: tuple[Moment | Trigger, ...] = ("night",)
    about: Filter | None = None  # who dies or is gone; none for the holder's own death
    targets: int = 1
    may_name_one: bool = False  # of its two
    on_self: bool = False
    spares: Filter | None = None
    needs: Filter | None = None
    uses: Amount = ()  # empty for no limit
    start: int = 1  # the first day or night
    nights: Literal["all", "odd", "even"] = "all"
    repeat: bool = True
    final: bool = False
    instant: bool = False
    forced: bool = False
    always: bool = False
    in_chat: Literal["", "shown", "exclusive"] = ""
    names: Literal["", "role", "team"] = ""
    draws: str = ""  # a pool
    told: bool = True  # what was drawn
    rank: int = USUAL_RANK

    @cached_property
    def is_nightly(self) -> bool:
        """It belongs to the night, which prompts for it and waits for it."""
        return "any" not in self.when and ("night" in self.when or "first_night" in self.when)

    @cached_property
    def effects(self) -> tuple[Effect, ...]:
        """As they were written: out of their groups, and with shorthands left whole."""
        written = (each for effect in self.do for each in effect.walk(into_shorthands=False))
        return tuple(each for each in written if each.name)

    @cached_property
    def qualities(self) -> frozenset[Quality]:
        """What any of its effects declares."""
        return frozenset(quality for effect in self.effects for quality in effect.qualities)

    @property
    def is_for_the_dead(self) -> bool:
        return self.needs is not None and self.needs.asks_for_the_dead

    @cached_property
    def names_the_dead(self) -> bool:
        """Its `only` asks for them."""
        onlys = (each for each in self.spares.choices if each.op == "not") if self.spares else ()
        return any(each.of[0].asks_for_the_dead for each in onlys)

    @property
    def most_uses(self) -> int:
        """At any size of table; 0 for no limit."""
        return max((count for _, count in self.uses), default=0)

    def filters(self) -> list[Filter]:
        own = [each for each in (self.about, self.spares, self.needs) if each]
        return own + [each for e in self.do for part in e.walk(False) for each in part.filters()]


class Ending(Struct, frozen=True, omit_defaults=True):
    why: str
    condition: Filter
    rank: int = USUAL_RANK
    winner: str = ""  # empty for the team of the player who brought it
    winners: Filter | None = None
    alone: bool = False


class Role(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    id: RoleId
    team: str = VILLAGE
    tags: tuple[str, ...] = ()
    leads: bool = False
    knows: tuple[str, ...] = ()
    seems: RoleId | None = None
    dies_as: RoleId | None = None
    thinks: RoleId | None = None
    hides_once_from: RoleId | None = None
    goal: str = ""  # the shorthand that gave it `wins` or `endings`, by which it is described
    wins: Filter | None = None
    loses: Filter | None = None
    endings: tuple[Ending, ...] = ()
    abilities: tuple[Ability, ...] = ()
    # As a status:
    trait: bool = False  # it takes no seat, but is laid on another role
    on_card: bool = True
    starts: Literal["now", "morning", "dusk"] = "now"
    until: tuple[Expiry, ...] = ("new_role",)
    secret: bool = False
    fits: Filter | None = None
    silenced: bool = False
    absent: bool = False
    votes: int | None = None  # in secret
    weighs_openly: bool = False  # his vote counts the status's word, in front of everyone
    ballot: Literal["", "all", "abstain"] = ""
    immune: tuple[RoleId, ...] = ()
    joins: str = ""
    # Words:
    other_names: tuple[str, ...] = ()
    name: str = ""
    card: str = ""
    help: str = ""
    is_custom: bool = False  # so a built-in theme's words for this id may not fit it

    @property
    def pack(self) -> bool:
        return PACK in self.tags

    @property
    def chosen(self) -> tuple[Ability, ...]:
        return tuple(ability for ability in self.abilities if ability.verb)

    @property
    def turns_at_will(self) -> bool:
        """Whether it changes roles to ones that its file does not name."""
        effects = (effect for ability in self.abilities for effect in ability.effects)
        return any("turns" in each.qualities and each.argument in ("", THAT) for each in effects)

    def does(self, quality: Quality) -> bool:
        return any(quality in ability.qualities for ability in self.abilities)

    def turns_into(self, *, others: bool = False) -> list[RoleId]:
        """The named roles that its holder can become, or that he can make `others`."""
        return [
            RoleId(effect.argument)
            for ability in self.abilities
            for effect in ability.effects
            if "turns" in effect.qualities and effect.argument not in ("", THAT)
            if _is_for_others(effect, ability) == others
        ]

    def gives(self) -> list[RoleId]:
        """The named statuses that it can lay on anyone."""
        effects = (effect for ability in self.abilities for effect in ability.effects)
        return [RoleId(e.argument) for e in effects if e.takes == "status" and e.argument != THAT]

    def filters(self) -> list[Filter]:
        endings = (each for end in self.endings for each in (end.condition, end.winners))
        own = [each for each in (self.wins, self.loses, self.fits, *endings) if each]
        return own + [each for ability in self.abilities for each in ability.filters()]


class Team(Struct, frozen=True, omit_defaults=True):
    """Its filters pick from its own players. Its way to win is among the endings."""

    id: str
    chat: Filter
    threat: Filter
    abilities: tuple[Ability, ...] = ()  # chosen together
    name: str = ""


class Stock(Struct, frozen=True, cache_hash=True):
    """What a ruleset has without dealing it by name."""

    wolf: RoleId = RoleId("")
    plain: RoleId = RoleId("")
    leader: RoleId = RoleId("")  # by `alpha_chance`
    kin: RoleId = RoleId("")  # by `siblings`
    teams: tuple[Team, ...] = ()
    endings: tuple[Ending, ...] = ()

    @property
    def roles(self) -> tuple[RoleId, ...]:
        return self.wolf, self.plain, self.leader, self.kin

    @property
    def shared(self) -> tuple[Ability, ...]:
        return tuple(ability for team in self.teams for ability in team.abilities)


def _is_for_others(effect: Effect, ability: Ability) -> bool:
    return not effect.is_on_self if effect.whom else bool(ability.verb and ability.targets)

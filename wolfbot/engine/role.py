"""A role's definition: plain data, already checked, with `extends` resolved.

docs/writing-roles.md gives the meaning of each field.
"""

from typing import Final, Literal

from msgspec import Struct

from wolfbot.engine.cards import RoleId

Team = Literal["village", "wolves", "alone"]
Wins = Literal["lynched", "lynched_too", "alive", "last"]
Moment = Literal["night", "first_night", "day", "gallows", "any"]
Trigger = Literal["attacked", "struck", "lynched", "died"]
Whom = Literal["self", "attacker", "mark", "neighbours"]
Spared = Literal["pack", "siblings"]

# Words that may stand where a role's id does.
PACK: Final = "pack"
MARK: Final = "mark"
VICTIM: Final = "victim"


class Effect(Struct, frozen=True, omit_defaults=True):
    name: str
    argument: str = ""
    chance: float = 1
    only_if: tuple[str, ...] = ()  # any of these teams, roles, `pack` or `victim`
    unless: tuple[str, ...] = ()

    @property
    def is_certain(self) -> bool:
        return self.chance == 1 and not self.only_if and not self.unless


class Ability(Struct, frozen=True, omit_defaults=True):
    """With a verb the player chooses it. Without one it is a reaction."""

    do: tuple[Effect, ...]
    verb: str = ""
    aliases: tuple[str, ...] = ()
    when: tuple[Moment | Trigger, ...] = ("night",)
    on_death_of: str = ""  # a role, `mark` or `pack`; empty for the holder's own death
    targets: int = 1
    on_self: bool = False
    spares: tuple[Spared, ...] = ()
    uses: int = 0  # 0 for no limit
    start: int = 1  # the first day or night
    nights: Literal["all", "odd", "even"] = "all"
    repeat: bool = True

    @property
    def is_nightly(self) -> bool:
        """It belongs to the night, which prompts for it and waits for it."""
        return "any" not in self.when and ("night" in self.when or "first_night" in self.when)

    def has(self, *effects: str) -> bool:
        return any(effect.name in effects for effect in self.do)


class Role(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    id: RoleId
    team: Team = "village"
    pack: bool = False
    trait: bool = False  # laid on another role's card: a wolf's, if `pack` is set
    leads: bool = False
    knows: tuple[str, ...] = ()
    seems: RoleId | None = None
    hides_once_from: RoleId | None = None
    wins: Wins | None = None
    abilities: tuple[Ability, ...] = ()
    other_names: tuple[str, ...] = ()
    name: str = ""
    card: str = ""
    help: str = ""
    is_custom: bool = False  # so a built-in theme's words for this id may not fit it

    @property
    def chosen(self) -> tuple[Ability, ...]:
        return tuple(ability for ability in self.abilities if ability.verb)

    def can(self, *effects: str) -> bool:
        return any(ability.has(*effects) for ability in self.abilities)

    def turns_into(self, *, others: bool = False) -> list[RoleId]:
        """The roles that its holder can become, or that he can make `others`."""
        return [
            RoleId(effect.argument)
            for ability in self.abilities
            for effect in ability.do
            if effect.name == "become" and bool(ability.verb and ability.targets) == others
        ]


class Stock(Struct, frozen=True):
    """The roles that a ruleset deals without naming them."""

    wolf: RoleId = RoleId("")
    plain: RoleId = RoleId("")
    leader: RoleId = RoleId("")  # by `alpha_chance`
    kin: RoleId = RoleId("")  # by `siblings`

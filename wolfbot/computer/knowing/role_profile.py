"""Sums up what a role is good for in play, by reading its definition."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from wolfbot.engine.cards import Card, RoleId
from wolfbot.engine.language.book import RoleBook
from wolfbot.engine.language.filters import PACK
from wolfbot.engine.language.role import Ability, Role

Aim = Literal["village", "wolves", "lynched", "last", "alive"]
# How someone knows whether a player is a wolf. Each can mislead in its own way.
Source = Literal[
    "look",  # what he seems to be, which a disguise can change
    "trail",  # where he went on the night of a death
    "door",  # I survived a visit that is fatal on a wolf, but I may have been blocked
    "sure",
]

_AIMS: dict[str, Aim] = {"lynched": "lynched", "lynched_too": "lynched", "last": "last"}
_SOURCES: dict[str, Source] = {
    "inspect": "look",
    "stake_out": "look",
    "hunt": "sure",
    "track": "trail",
    "watch": "trail",
}


@dataclass(frozen=True, slots=True)
class Profile:
    aim: Aim
    is_wolf: bool
    seems_wolf: bool
    may_turn_wolf: bool
    finds: bool
    sees_roles: bool
    source: Source | None  # how he learns about other players, if he does
    stakes_out: bool
    knows_others: bool  # from the deal
    kills_wolves: bool  # he kills any wolf that he finds, so he never just names one
    protects: bool  # he can protect other players
    protects_himself: bool
    blocks: bool
    strikes_back: bool  # an attack on him may cost a life
    acts_at_night: bool

    @property
    def is_claimable(self) -> bool:
        """Whether its holder would ever admit to having it."""
        return self.aim in ("village", "alive")

    @property
    def lies(self) -> bool:
        """Whether he has cause to make a false claim, though he is no wolf."""
        return not self.is_claimable and not self.is_wolf


@lru_cache(maxsize=64)
def profiles_of(book: RoleBook) -> dict[RoleId, Profile]:
    return {role.id: _profile(role, book) for role in book.roles.values()}


def is_fatal_if_target_is_wolf(ability: Ability) -> bool:
    return ability.has("stay") or any(
        (effect.name, effect.is_on_self, effect.chance) == ("kill", True, 1)
        and bool(effect.only_if and effect.only_if.names & {PACK, "wolves"})
        for effect in ability.do
    )


def _profile(role: Role, book: RoleBook) -> Profile:
    chosen = role.chosen
    found_by = [_SOURCES[e.name] for each in chosen for e in each.do if e.name in _SOURCES]
    sources: list[Source] = [*found_by]
    if role.knows:
        sources.append("sure")
    if any(map(is_fatal_if_target_is_wolf, chosen)):
        sources.append("door")
    if blocks := any(each.has("block") for each in chosen):
        sources.append("trail")
    retorts = [each for each in role.abilities if not each.verb and not each.about]
    return Profile(
        aim=_aim(role),
        is_wolf=role.pack,
        seems_wolf=book.seems(Card(role.id)) in book.wolf_roles,
        may_turn_wolf=book.may_turn_wolf(role.id),
        finds=bool(found_by),
        sees_roles=any((e.name, e.argument) == ("inspect", "role") for a in chosen for e in a.do),
        source=sources[0] if sources else None,
        stakes_out=any(each.has("stake_out") for each in chosen),
        knows_others=bool(role.knows),
        kills_wolves=any(each.has("hunt") for each in chosen),
        protects=any(each.has("protect", "cover") and each.targets for each in chosen),
        protects_himself=any(each.has("protect") and each.on_self for each in chosen),
        blocks=blocks,
        strikes_back=any(each.has("ambush") for each in chosen)
        or any(each.has("kill") for each in retorts),
        acts_at_night=any(each.is_nightly for each in chosen),
    )


def _aim(role: Role) -> Aim:
    if role.pack or role.team == "wolves":
        return "wolves"
    if role.team == "village":
        return "village"
    # Any other team, or way to win, is played as a killer on his own would play.
    return _AIMS.get(role.goal, "last" if role.team != "alone" else "alive")

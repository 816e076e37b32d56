"""Tells some players, or all, what the filters under `with` find: in a text, or as an event."""

from functools import cache
from typing import Any, ClassVar, get_args

from msgspec.structs import fields

from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.events import EVERYONE, Event, Finding, Learnt
from wolfbot.engine.language.filters import ANYONE, Filter
from wolfbot.engine.language.role import THAT, Effect
from wolfbot.engine.resolving.matching import select
from wolfbot.engine.resolving.scene import Blow, EffectKind, Stage


class Told(Learnt, frozen=True, omit_defaults=True):
    """A role's own text. It holds only the fields that the text uses."""

    text: str
    line: str = ""  # under which a theme may word it
    player: Seat | None = None
    target: Seat | None = None
    that: RoleId | None = None
    names: tuple[Seat, ...] = ()
    count: int = 0
    role: RoleId | None = None

    reaches_the_dead: ClassVar[bool] = True


TEXT_FIELDS = ("player", "target", "that", "names", "count", "role")


# The events of the shorthands, for programs and themes to know them by.


class Charged(Event, frozen=True):
    player: Seat
    target: Seat
    role: RoleId


class Shot(Event, frozen=True):
    player: Seat
    target: Seat
    wounded: bool

    def phrases(self) -> list[str]:
        return ["shot.fired", *(["shot.wounded"] if self.wounded else [])]


class ColdTrail(Finding, frozen=True):
    """The target is no wolf."""


class Linked(Learnt, frozen=True, omit_defaults=True):
    players: tuple[Seat, ...]
    is_a_side: bool = True  # they have an ending of their own

    reaches_the_dead: ClassVar[bool] = True  # a lover learns whom he died for

    def phrases(self) -> list[str]:
        return ["linked" if self.is_a_side else "bound"]


class Watch(Finding, frozen=True):
    role: RoleId | None
    pack: bool
    wolf: Seat | None
    struck: bool  # by the role that he looks out for
    striker: RoleId  # that role

    promised_names: ClassVar[dict[str, str]] = {"struck": "assassin"}

    def phrases(self) -> list[str]:
        keys = ["watch.role" if self.role else "watch.idle"]
        if self.pack:
            keys.append("watch.pack_unnamed" if self.wolf is None else "watch.pack_named")
        return [*keys, "watch.struck"] if self.struck else keys


EVENTS: dict[str, type[Event]] = {e.kind(): e for e in (Charged, Shot, ColdTrail, Watch)}


def _tell(blow: Blow) -> bool:
    scene, effect = blow.scene, blow.effect
    assert effect.whom
    is_public = effect.whom == ANYONE
    audiences = [EVERYONE] if is_public else [(s,) for s in select(effect.whom, blow.context)]
    kind = EVENTS.get(effect.argument, Told)
    values = {name: _value(blow, wanted, _types(kind)[name]) for name, wanted in effect.facts}
    if kind is Told:
        values |= {"text": effect.text, "line": next(iter(effect.labels), "")}
    # Each change of role that is proclaimed gets its own line, so that the table can count them.
    is_counted = is_public and "turns" in blow.context.power.ability.qualities
    for event in (kind(to, **values) for to in audiences):
        # By day the table hears of a blow before it sees anyone fall.
        if is_public and not scene.is_night and not scene.dead:
            if is_counted or event not in scene.openly:
                scene.openly.append(event)
        elif is_counted:
            scene.news.append(event)
        else:
            scene.report(event)
    return bool(audiences)


def _value(blow: Blow, wanted: Filter, kind: Any) -> object:
    """Who meets the filter, as the field wants it: whether any, how many, who, or his role."""
    is_role = RoleId in (kind, *get_args(kind))
    if is_role and wanted.op == THAT:
        return blow.context.word or None
    seats = select(wanted, blow.context)
    if kind in (bool, int):
        return kind(len(seats))
    if kind == tuple[Seat, ...]:
        return tuple(seats)
    return next((blow.scene.state.roles[seat] if is_role else seat for seat in seats), None)


@cache
def _types(kind: type[Event]) -> dict[str, Any]:
    return {field.name: field.type for field in fields(kind)}


def _stage(effect: Effect) -> Stage:
    return "find" if effect.is_on_self else "aftermath"


KIND = EffectKind(
    _tell,
    _stage,
    targets=(0, 1, 2),
    takes="audience",
    keys=("say", "with", "as", "event"),
    qualities=("harmless",),
)

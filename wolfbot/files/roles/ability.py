"""Reading one ability."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal, get_args

from msgspec import Struct, field

from wolfbot.commands import hidden_by
from wolfbot.engine.language.filters import A_WOLF, LAST_WOLF, Filter, own_kin
from wolfbot.engine.language.role import USUAL_RANK, Ability, Moment, Trigger
from wolfbot.engine.resolving.scene import Shape
from wolfbot.files import scalars
from wolfbot.files.convert import convert, items_of, read
from wolfbot.files.defaults import defaults
from wolfbot.files.problems import Node, Problems, quoted
from wolfbot.files.roles.effect import CONDITIONS, EffectReader
from wolfbot.files.roles.filters import read_amount, read_filter
from wolfbot.files.roles.names import RoleNames, word
from wolfbot.text import as_id

# What someone who gives these keys a wrong value is likely to be after.
_OTHER_WAYS = {
    "uses": "For no limit, leave it out.",
    "nights": "To start on a later night, use 'from'.",
}
_ONE_OR_TWO = "1-2"


class WrittenAbility(Struct):
    do: Node
    verb: Node | None = None
    aliases: Node | None = None
    when: Node | None = None
    targets: Node | None = None
    on_self: bool = field(name="self", default=False)
    only: Node | None = None
    spares: Node | None = None
    needs: Node | None = None
    uses: Node | None = None
    start: int = field(name="from", default=1)
    nights: Literal["all", "odd", "even"] = "all"
    repeat: bool = True
    final: bool = False
    instant: bool = False
    forced: bool = False
    always: bool = False
    in_chat: Literal["shown", "exclusive"] | None = None
    names: Literal["role", "team"] | None = None
    draws: str = ""
    told: bool = True
    rank: int = USUAL_RANK
    chance: Node | None = None
    only_if: Node | None = field(name="if", default=None)
    unless: Node | None = None
    otherwise: Node | None = field(name="else", default=None)

    @property
    def beside(self) -> dict[str, Node]:
        nodes = (self.chance, self.only_if, self.unless, self.otherwise)
        return {key: node for key, node in zip(CONDITIONS, nodes, strict=True) if node}


def read_ability(
    node: Node, shapes: Mapping[str, Shape], names: RoleNames, problems: Problems
) -> Ability | None:
    """None if anything in it is wrong, so that no later check builds on a guess."""
    if isinstance(node.value, str):
        mend = "Write it like {verb: heal, do: protect}."
        problems.add(node, f"abilities: {quoted(node.value)} alone is not an ability. {mend}")
        return None
    before = len(problems.found)
    written = convert(node, WrittenAbility, problems, "abilities")
    if written is None:
        return None
    verb = read(written.verb, _verb, problems, "verb") if written.verb else ""
    aliases = [read(each, _verb, problems, "aliases") for each in items_of(written.aliases)]
    when, about = _when(written.when, names, problems)
    is_key = WrittenAbility.__struct_encode_fields__.__contains__
    has_target = bool(about) or not {"aiming", "targeted", "agreed"}.isdisjoint(when)
    reader = EffectReader(shapes, names, problems, is_key, has_target)
    effects = reader.with_conditions(written.do, written.beside)
    targets = written.targets and read(written.targets, _targets, problems, "targets")
    uses = read_amount(written.uses, problems, "uses") if written.uses else ()
    if written.uses and not uses:
        problems.misread.append(written.uses)
    ability = Ability(
        effects,
        verb or "",
        tuple(filter(None, aliases)),
        when or ("night",),
        about,
        targets=int(targets[-1]) if targets else int(bool(verb) and not written.names),
        may_name_one=targets == _ONE_OR_TWO,
        on_self=written.on_self,
        spares=_spared(written, names, problems),
        needs=read_filter(written.needs, names, problems, "needs"),
        uses=uses or (((0, 1),) if "gone" in when else ()),
        start=written.start,
        nights=written.nights,
        repeat=written.repeat,
        final=written.final or written.instant,
        instant=written.instant,
        forced=written.forced,
        always=written.always,
        in_chat=written.in_chat or "",
        names=written.names or "",
        draws=as_id(written.draws),
        told=written.told,
        rank=written.rank,
    )
    _point_out_other_ways(node, problems)
    for key, fault in _faults(written, ability):
        problems.add(node.at(key), f"{key}: {fault}")
    return ability if len(problems.found) == before else None


def _targets(text: str) -> str:
    if as_id(text).replace("_or_", "_") == "1_2":
        return _ONE_OR_TWO
    if (number := scalars.whole_number(text)) > 2:
        raise ValueError("an ability can have 0, 1 or 2 targets. Lower it.")
    return str(number)


def _spared(written: WrittenAbility, names: RoleNames, problems: Problems) -> Filter | None:
    kin = defaults().stock.kin
    found = [read_filter(at, names, problems, "spares") for at in items_of(written.spares)]
    spared = [own_kin(kin) if each == Filter("is", kin) else each for each in found if each]
    if only := read_filter(written.only, names, problems, "only"):
        spared.append(Filter("not", of=(only,)))
    return Filter("any", of=tuple(spared)) if spared[1:] else next(iter(spared), None)


def _point_out_other_ways(node: Node, problems: Problems) -> None:
    for key in node.keys & _OTHER_WAYS.keys():
        for index, (at, text) in enumerate(problems.found):
            if at is node.at(key) and at in problems.misread:
                problems.found[index] = at, f"{text} {_OTHER_WAYS[key]}"


def _faults(written: WrittenAbility, ability: Ability) -> Iterator[tuple[str, str]]:
    if not written.verb and not written.when:
        mend = "Give the command, or for a reaction say 'when' it happens."
        yield "verb", f"is missing. {mend} All the keys of one ability share one '-'."
    if ability.uses and not any(count for _, count in ability.uses):
        yield "uses", "with 0 it could never be used. Give 1 or more, or leave it out for no limit."
    if not written.start:
        yield "from", "days and nights are counted from 1. Give 1 or more."


def _verb(text: str) -> str:
    verb = word(text.strip().removeprefix("!"))
    if len(text.split()) > 1:
        raise ValueError(f"{quoted(text)} is not one word. Give only the command, with no NAME.")
    if hidden_by(verb):
        raise ValueError(f"{quoted(verb)} is one of the bot's commands. Rename it to another word.")
    return verb


def _moment(text: str) -> Any:
    return scalars.one_of(text, (*get_args(Moment), *get_args(Trigger)))


def _when(
    node: Node | None, names: RoleNames, problems: Problems
) -> tuple[tuple[Moment | Trigger, ...], Filter | None]:
    """The moments, and who dies or is gone."""
    moments, whose = [], list[Filter | None]()
    for item in items_of(node):
        if not isinstance(item.value, dict):
            moment = read(item, _moment, problems, "when")
            moments.append(moment)
            if moment == "died":
                whose.append(None)
            elif moment == "gone":
                problems.add(item, "when: 'gone' must say who. Write it like {gone: pack}.")
        elif item.keys in ({"died"}, {"gone"}):
            (moment,) = item.keys
            moments.append(moment)
            about = read_filter(item.at(moment), names, problems, moment)
            whose.append(LAST_WOLF if moment == "died" and about == A_WOLF else about)
        else:
            fault = "only 'died' and 'gone' take a value. Write it like {died: mark}."
            problems.add(item, f"when: {fault}")
    if node and len(set(whose)) > 1:
        problems.add(node, "when: it names more than one death. Write a reaction for each.")
    return tuple(dict.fromkeys(filter(None, moments))), next(iter(whose), None)

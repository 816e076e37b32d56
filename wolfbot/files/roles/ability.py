"""Reading one ability, and its effects."""

from collections.abc import Iterator
from typing import Any, Literal, get_args

from msgspec import Struct, field

from wolfbot.commands import RESERVED_VERBS
from wolfbot.engine.effects import EFFECTS
from wolfbot.engine.role import (
    MARK,
    PACK,
    VICTIM,
    Ability,
    Effect,
    Moment,
    Spared,
    Team,
    Trigger,
    Whom,
)
from wolfbot.engine.ruleset import Chance
from wolfbot.files import scalars
from wolfbot.files.convert import convert, items_of, read
from wolfbot.files.problems import Node, Problems, quoted, suggestion
from wolfbot.files.roles.names import RoleNames, word
from wolfbot.text import as_id

MAX_EFFECTS = 10
MAX_VOTES = 9

_CONDITIONS = (*get_args(Team), PACK, VICTIM)
_BESIDE_AN_EFFECT = ("chance", "if", "unless")
# What someone who gives these keys a wrong value is likely to be after.
_OTHER_WAYS = {
    "uses": "For no limit, leave it out.",
    "nights": "To start on a later night, use 'from'.",
}


class WrittenAbility(Struct):
    do: Node
    verb: Node | None = None
    aliases: Node | None = None
    when: Node | None = None
    targets: int | None = None
    on_self: bool = field(name="self", default=False)
    spares: tuple[Spared, ...] = ()
    uses: int | None = None
    start: int = field(name="from", default=1)
    nights: Literal["all", "odd", "even"] = "all"
    repeat: bool = True
    # With one effect these may stand beside `do`, since a bare word has no braces to hold them.
    chance: Node | None = None
    only_if: Node | None = field(name="if", default=None)
    unless: Node | None = None

    @property
    def beside(self) -> dict[str, Node]:
        nodes = zip(_BESIDE_AN_EFFECT, (self.chance, self.only_if, self.unless), strict=True)
        return {key: node for key, node in nodes if node}


class _Beside(Struct):
    chance: Chance = Chance(1)
    only_if: Node | None = field(name="if", default=None)
    unless: Node | None = None


def read_ability(node: Node, names: RoleNames, problems: Problems) -> Ability | None:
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
    when, whose = _when(written.when, names, problems)
    effects = [_effect(each, written.beside, names, problems) for each in items_of(written.do)]
    _point_out_other_ways(node, problems)
    for key, fault in _faults(written, len(effects)):
        problems.add(node.at(key), f"{key}: {fault}")
    if len(problems.found) > before:
        return None
    return Ability(
        tuple(filter(None, effects)),
        verb or "",
        tuple(filter(None, aliases)),
        when or ("night",),
        whose,
        targets=int(bool(verb)) if written.targets is None else written.targets,
        on_self=written.on_self,
        spares=written.spares,
        uses=written.uses or 0,
        start=written.start,
        nights=written.nights,
        repeat=written.repeat,
    )


def _point_out_other_ways(node: Node, problems: Problems) -> None:
    for key in node.keys & _OTHER_WAYS.keys():
        for index, (at, text) in enumerate(problems.found):
            if at is node.at(key) and at in problems.misread:
                problems.found[index] = at, f"{text} {_OTHER_WAYS[key]}"


def _faults(written: WrittenAbility, effects: int) -> Iterator[tuple[str, str]]:
    if not written.verb and not written.when:
        mend = "Give the command, or for a reaction say 'when' it happens."
        yield "verb", f"is missing. {mend} All the keys of one ability share one '-'."
    if not 0 < effects <= MAX_EFFECTS:
        yield "do", f"lists {effects} effects. Give 1 to {MAX_EFFECTS}, the limit."
    for key in written.beside if effects > 1 else ():
        mend = f"Put it inside the one that it is for, like {{kill: target, {key}: ...}}."
        yield key, f"this ability has several effects. {mend}"
    if (written.targets or 0) > 2:
        yield "targets", "an ability can have 0, 1 or 2 targets. Lower it."
    if written.uses == 0:
        yield "uses", "with 0 it could never be used. Give 1 or more, or leave it out for no limit."
    if not written.start:
        yield "from", "days and nights are counted from 1. Give 1 or more."


def _verb(text: str) -> str:
    verb = word(text.strip().removeprefix("!"))
    if len(text.split()) > 1:
        raise ValueError(f"{quoted(text)} is not one word. Give only the command, with no NAME.")
    if verb in RESERVED_VERBS:
        raise ValueError(f"{quoted(verb)} is one of the bot's commands. Choose another word.")
    return verb


def _moment(text: str) -> Any:
    return scalars.one_of(text, (*get_args(Moment), *get_args(Trigger)))


def _when(
    node: Node | None, names: RoleNames, problems: Problems
) -> tuple[tuple[Moment | Trigger, ...], str]:
    """The moments, and whose death is meant."""
    moments, deaths = [], list[str | None]()
    for item in items_of(node):
        if not isinstance(item.value, dict):
            moment = read(item, _moment, problems, "when")
            moments.append(moment)
            deaths += [""] * (moment == "died")
        elif [as_id(key) for key in item.value] == ["died"]:
            moments.append("died")
            whose = item.at("died")
            deaths.append(read(whose, lambda t: names.role_or(t, (MARK, PACK)), problems, "died"))
        else:
            problems.add(item, "when: only 'died' takes a value. Write it like {died: mark}.")
    if node and len(set(deaths)) > 1:
        problems.add(node, "when: it names more than one death. Write a reaction for each.")
    return tuple(dict.fromkeys(filter(None, moments))), next(iter(deaths), "") or ""


def _effect(
    node: Node, outside: dict[str, Node], names: RoleNames, problems: Problems
) -> Effect | None:
    nothing = Node(None, node.file, node.line)
    pairs = {node.value: nothing} if isinstance(node.value, str) else node.value
    if not isinstance(pairs, dict):
        problems.add(node, "do: expected an effect. Write it like kill, or {kill: self}.")
        return None
    beside = {key: child for key, child in pairs.items() if as_id(key) in _BESIDE_AN_EFFECT}
    named = [key for key in pairs if key not in beside]
    for key in named:
        if as_id(key) not in EFFECTS:
            problems.add(pairs[key], _unknown_effect(key))
            return None
    if len(named) != 1:
        mend = "Give each its own braces in a list, like [kill, {kill: self, if: village}]."
        problems.add(node, f"do: {len(named)} effects are written as one. {mend}")
        return None
    name = as_id(named[0])
    argument = _argument(name, pairs[named[0]], names, problems)
    for key in (key for key in beside if as_id(key) in outside):
        problems.add(beside[key], f"{key}: it is written beside 'do' too. Remove one of them.")
    extra = convert(Node(outside | beside, node.file, node.line), _Beside, problems) or _Beside()

    def condition(written: Node | None, key: str) -> tuple[str, ...]:
        items = items_of(written)
        found = [
            read(each, lambda t: names.role_or(t, _CONDITIONS), problems, key) for each in items
        ]
        return tuple(filter(None, found))

    only_if, unless = condition(extra.only_if, "if"), condition(extra.unless, "unless")
    return Effect(name, argument or "", extra.chance, only_if, unless)


def _unknown_effect(key: str) -> str:
    name, first = as_id(key), as_id(key.replace(":", " ")).partition("_")[0]
    if name in WrittenAbility.__struct_encode_fields__:
        return f"do: {quoted(key)} is not an effect. It belongs beside 'do', outside these braces."
    if first in EFFECTS and first != name:
        value = name.removeprefix(first).strip(":_") if EFFECTS[first].argument != "none" else ""
        mend = f"Write it like {{{first}: {value}}}." if value else f"Write just '{first}'."
        return f"do: unknown effect {quoted(key)}. {mend}"
    return f"do: unknown effect {quoted(key)}. {suggestion(name, EFFECTS)}"


def _argument(name: str, node: Node, names: RoleNames, problems: Problems) -> str | None:
    kind = EFFECTS[name].argument
    # `{kill: target, chance: 0.5}` is how one writes the usual thing in braces.
    is_bare = node.value is None or (
        isinstance(node.value, str) and as_id(node.value) in ("target", "true", "yes")
    )
    if is_bare and kind in ("none", "whom"):
        return ""
    if kind == "none":
        problems.add(node, f"{name}: takes no value. Write just '{name}'.")
        return None
    if is_bare:
        values = kind if isinstance(kind, tuple) else (kind.upper(),)
        wanted = " or ".join(f"{{{name}: {value}}}" for value in values)
        problems.add(node, f"{name}: needs a value. Write it like {wanted}.")
        return None

    def parse(text: str) -> str:
        if kind == "role":
            return names.role(text)
        if kind == "number":
            if (number := scalars.whole_number(text)) > MAX_VOTES:
                raise ValueError(f"{number} is over the limit of {MAX_VOTES}. Lower it.")
            return str(number)
        options = kind if isinstance(kind, tuple) else get_args(Whom)
        return scalars.one_of(text.casefold().replace("neighbors", "neighbours"), options)

    return read(node, parse, problems, name)

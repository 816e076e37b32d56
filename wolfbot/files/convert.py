"""`Node`s to typed structs, led by the structs' annotations."""

from collections.abc import Callable, Collection, Mapping
from functools import cache, partial
from types import UnionType
from typing import Any, Final, Literal, TypeVar, Union, get_args, get_origin

from msgspec import Struct
from msgspec.structs import FieldInfo, fields

from wolfbot.engine.language.ruleset import Chance, Rules, Seconds, Sizes, Timers
from wolfbot.files import scalars
from wolfbot.files.problems import BadInput, BadName, Node, Problems, quoted, suggestion
from wolfbot.files.syntax_advice import LYKOS_CONFIG
from wolfbot.settings import Bot, Period, Server
from wolfbot.text import as_id

S = TypeVar("S", bound=Struct)
T = TypeVar("T")
# For types that need more than the node to be read. Each reports its mistakes, and then gives None.
Readers = Mapping[object, Callable[[Node, str], object]]

MAX_ITEMS = 1000
_FILTERS = {"if", "wins", "winners", "loses", "fits", "chat", "threat"}

_BAD: Final = object()
_SCALARS: dict[object, Callable[[str], object]] = {
    str: str,
    int: scalars.whole_number,
    bool: scalars.boolean,
    Seconds: scalars.duration,
    Period: scalars.period,
    Chance: scalars.chance,
    Sizes: scalars.sizes,
    float: scalars.number,
}
# Keys that people write in the wrong place.
_HOMES = {
    **dict.fromkeys(Rules.__struct_fields__, "It belongs under 'rules:' in a ruleset."),
    **dict.fromkeys(Timers.__struct_fields__, "It belongs under 'timers:' in a ruleset."),
    **dict.fromkeys(Bot.__struct_fields__, "It belongs under [bot] in the config."),
    **dict.fromkeys(Server.__struct_fields__, "It belongs under [server] in the config."),
    **dict.fromkeys(("method", "account"), "It belongs under [login] in the config."),
    "password": "It belongs under [login] for the bot's account, or under [server] for the server.",
    "channels": 'In the config, write [[channels]] for each, and below it name = "#werewolf".',
    **dict.fromkeys(("players", "wolves"), "It belongs in a row of 'setups:' in a ruleset."),
    **dict.fromkeys(("when", "uses", "targets"), "It belongs in one of a role's 'abilities:'."),
    **dict.fromkeys(("ssl", "use_ssl"), "Write tls = true or tls = false under [server]."),
    "language": 'The theme sets the language. In the config, write for example theme = "de".',
    "transports": f"This is a config for lykos. {LYKOS_CONFIG}",
    "reveal": "Set 'reveal_lynched' and 'reveal_killed', under 'rules:'.",
}


def convert(
    node: Node, kind: type[S], problems: Problems, key: str = "", readers: Readers | None = None
) -> S | None:
    """A field with a mistake keeps its default, so that later checks can still be made.
    None if a required field is missing or wrong."""
    known = _fields(kind)
    if node.value is not None and not isinstance(node.value, dict):
        example = f"{next(iter(known))}: ..."
        problems.add(node, f"{key}: expected keys with values. Write it like '{example}'.")
        return None
    written = keyed(node, known, problems)
    values = {
        known[name].name: value
        for name, child in written.items()
        if (value := _value(child, known[name].type, problems, name, readers or {})) is not _BAD
    }
    problems.misread += [child for name, child in written.items() if known[name].name not in values]
    missing = [name for name, field in known.items() if field.required and field.name not in values]
    for name in missing:
        if name not in written:
            problems.add(node, f"{key + ': ' if key else ''}'{name}' is missing. Add it.")
    return None if missing else kind(**values)


def read(node: Node, parse: Callable[[str], T], problems: Problems, key: str) -> T | None:
    """One value. `parse` raises ValueError with the cause and the mend."""
    if not isinstance(node.value, str):
        found = {type(None): "nothing", list: "a list"}.get(type(node.value), "keys")
        mend = "Give it a number." if parse is scalars.whole_number else "Give it one."
        problems.add(node, f"{key}: expected one value and found {found}. {mend}")
        return None
    try:
        return parse(node.value)
    except ValueError as error:
        problems.add(node, f"{key}: {error}", error.reason if isinstance(error, BadName) else None)
        return None


def items_of(node: Node | None, key: str = "a list") -> list[Node]:
    """A list may also be written as its one item, or as words with commas."""
    if node is None:
        return []
    if isinstance(node.value, str):
        words = filter(None, map(str.strip, node.value.split(",")))
        items = [Node(word, node.file, node.line) for word in words]
    else:
        items = [node] if isinstance(node.value, dict) else node.value or []
    if len(items) > MAX_ITEMS:
        raise BadInput(f"{node.place}: {key}: more items than the limit of {MAX_ITEMS}. Use fewer.")
    return items


def keyed(node: Node, known: Collection[str], problems: Problems) -> dict[str, Node]:
    """A mapping's children by their proper keys."""
    children: dict[str, Node] = {}
    for written, child in node.pairs.items():
        name = as_id(written)
        if name not in known:
            hint = _HOMES.get(name) or suggestion(name, known)
            hint = "Put a space after the colon." if ":" in name else hint
            problems.add(child, f"unknown key {quoted(written)}. {hint}")
        elif name in children:
            problems.add(child, f"duplicate key {quoted(written)}. Remove one of them.")
        else:
            children[name] = child
    return children


def merge(base: Node, over: Node) -> Node:
    """Mappings merge; lists, values and filters replace."""
    if not isinstance(base.value, dict) or not isinstance(over.value, dict | None):
        return over
    overrides = {as_id(key): child for key, child in (over.value or {}).items()}
    inherited = {as_id(key): child for key, child in base.value.items()}
    kept = {key: child for key, child in inherited.items() if key not in overrides}
    changed = {
        key: merge(inherited[as_id(key)], child)
        if as_id(key) in inherited.keys() - _FILTERS
        else child
        for key, child in (over.value or {}).items()
    }
    return Node(kept | changed, over.file, over.line)


@cache
def _fields(kind: type[Struct]) -> dict[str, FieldInfo]:
    return {field.encode_name: field for field in fields(kind)}


def _value(node: Node, kind: Any, problems: Problems, key: str, readers: Readers) -> object:
    origin = get_origin(kind)
    if kind in readers:
        value = readers[kind](node, key)
        return _BAD if value is None else value
    if kind is Node:
        return node
    if origin in (Union, UnionType):
        return (
            None if node.value is None else _value(node, get_args(kind)[0], problems, key, readers)
        )
    if kind == dict[str, int]:
        return _weights(node, problems, key)
    if origin is tuple:
        return _list(node, get_args(kind)[0], problems, key, readers)
    if origin is not Literal and kind not in _SCALARS:
        struct = convert(node, kind, problems, key, readers)
        return _BAD if struct is None else struct
    parse = partial(scalars.one_of, options=get_args(kind)) if origin is Literal else _SCALARS[kind]
    value = read(node, parse, problems, key)
    return _BAD if value is None else value


def _weights(node: Node, problems: Problems, key: str) -> object:
    """Names with a number each. A plain list gives each name 1."""
    if not isinstance(node.value, dict):
        names = _list(node, str, problems, key, {})
        return dict.fromkeys(names, 1) if isinstance(names, tuple) else _BAD
    weights = {name: _value(child, int, problems, key, {}) for name, child in node.value.items()}
    return _BAD if _BAD in weights.values() else weights


def _list(node: Node, kind: Any, problems: Problems, key: str, readers: Readers) -> object:
    items = items_of(node, key)
    if get_origin(kind) is tuple and not all(isinstance(item.value, list) for item in items):
        mend = "Write it like [[seer, guardian]] for one group, or [[seer], [guardian]] for two."
        problems.add(node, f"{key}: expected a list of lists. {mend}")
        return _BAD
    values = tuple(_value(item, kind, problems, key, readers) for item in items)
    return _BAD if any(value is _BAD for value in values) else values

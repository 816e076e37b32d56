"""Reading a filter, and an amount that depends on the size of the table."""

import math
from typing import get_args

from wolfbot.engine.language.filters import (
    A_WOLF,
    ANYONE,
    NO_BOUND,
    PACK,
    Amount,
    Around,
    Fact,
    Filter,
    Group,
    Op,
    Pointer,
)
from wolfbot.engine.language.role import THAT
from wolfbot.files import scalars
from wolfbot.files.convert import items_of, read
from wolfbot.files.problems import Node, Problems, quoted, suggestion
from wolfbot.files.roles.names import MARK, MARKED, RoleNames, word
from wolfbot.text import as_id

NOBODY = Filter("nobody")

WORDS: dict[str, Filter] = {
    **{op: Filter(op) for kind in (Pointer, Group, Around, Fact) for op in get_args(kind)},
    MARK: Filter("given", MARKED),
    PACK: A_WOLF,
    "lovers": Filter("tag", "lovers"),
    "actor": Filter("attacker"),
    "all": ANYONE,
    "everyone": ANYONE,
    "neighbors": Filter("neighbours"),
}
_OF_A_LIST: tuple[Op, ...] = ("any", "all", "not")
_OF_ONE: tuple[Op, ...] = (
    "noticed",
    "will_be",
    "last",
    "some",
    "none",
    *get_args(Pointer),
    *get_args(Around),
)
_OF_A_ROLE: tuple[Op, ...] = ("main", "given", "linked")
_OPS: tuple[Op, ...] = ("random", *_OF_A_LIST, *_OF_ONE, *_OF_A_ROLE, "can", "how", "won", "count")
_BESIDE = {"random": ("count",), "can": ("count",), "count": ("least", "most"), "linked": ("to",)}


def read_filter(node: Node | None, names: RoleNames, problems: Problems, key: str) -> Filter | None:
    """None if it is not written. After a mistake, what it returns means nothing."""
    if node is None or not (items := items_of(node, key)):
        return None
    found = tuple(_one(item, names, problems, key) for item in items)
    return found[0] if len(found) == 1 else Filter("any", of=found)


def read_amount(node: Node, problems: Problems, key: str) -> Amount:
    if isinstance(node.value, dict):
        steps = [
            (
                read(Node(size, at.file, at.line), scalars.whole_number, problems, key) or 0,
                read(at, scalars.whole_number, problems, key) or 0,
            )
            for size, at in node.value.items()
        ]
        return tuple(sorted(steps))
    if isinstance(node.value, str) and node.value.rstrip().endswith("%"):
        share = read(node, scalars.chance, problems, key) or 0
        sizes = range(scalars.MAX_PLAYERS, 0, -1)
        least = {math.ceil(round(share * size, 6)): size for size in sizes}
        return tuple(sorted((size, count) for count, size in least.items()))
    number = read(node, scalars.whole_number, problems, key)
    return () if number is None else ((0, number),)


def _one(node: Node, names: RoleNames, problems: Problems, key: str) -> Filter:
    def inner(at: Node) -> Filter:
        if (found := read_filter(at, names, problems, key)) is None:
            problems.add(at, f"{key}: a filter is missing. Write a word there, like village.")
        return found or NOBODY

    if isinstance(node.value, str):
        return read(node, lambda text: _word(text, names), problems, key) or NOBODY
    if not isinstance(node.value, dict):
        return inner(node)
    op = next((each for each in _OPS if each in node.keys), None)
    if op is None:
        first = next(iter(node.value), "")
        problems.add(node, f"{key}: unknown filter {quoted(first)}. {suggestion(first, _OPS)}")
        return NOBODY
    if extra := sorted(node.keys - {op, *_BESIDE.get(op, ())}):
        mend = f"If both must hold, write {{all: [{{{op}: ...}}, {{{extra[0]}: ...}}]}}."
        problems.add(node, f"{key}: '{op}' and {quoted(extra[0])} are written as one. {mend}")
    value, beside = node.at(op), {k: node.at(k) for k in _BESIDE.get(op, ()) if k in node.keys}
    if op in _OF_A_LIST:
        return Filter(op, of=tuple(map(inner, items_of(value, key) or [value])))
    if op in _OF_A_ROLE:
        role = read(value, names.role, problems, key) or ""
        return Filter(op, role, tuple(map(inner, beside.values())))
    amount = read_amount(beside["count"], problems, "count") if "count" in beside else ()
    if op in ("can", "how", "won"):
        parse = (lambda text: _winner(text, names)) if op == "won" else word
        return Filter(op, read(value, parse, problems, key) or "", amount=amount)
    if op == "random":
        return Filter("random", of=(inner(value),), amount=amount)
    if op != "count":
        return Filter(op, of=(inner(value),))

    def bound(at: Node) -> Filter:
        if isinstance(at.value, str) and at.value.strip().isdecimal():
            return Filter("number", str(read(at, scalars.whole_number, problems, key) or 0))
        if at.keys == {"half"} or (isinstance(at.value, str) and as_id(at.value) == "half"):
            return Filter("half", of=(inner(at.at("half")) if at.keys else ANYONE,))
        return inner(at)

    if not beside:
        problems.add(node, f"{key}: 'count' needs a bound. Add 'least' or 'most' beside it.")
    least = bound(beside["least"]) if "least" in beside else Filter("number", "0")
    most = bound(beside["most"]) if "most" in beside else NO_BOUND
    return Filter("count", of=(inner(value), least, most))


def _word(text: str, names: RoleNames) -> Filter:
    """An admin's own id wins over a word of the language, so that new words break no file."""
    name = as_id(text)
    if name in names.teams:
        return Filter("team", name)
    if name == "wolf" and name not in names.ids:  # "a wolf" is any member of the pack
        return A_WOLF
    if name in WORDS and name not in names.ids:
        return WORDS[name]
    if not names.knows(name) and name in names.tags():
        return Filter("tag", name)
    hints = () if names.knows(name) else (*names.teams, *WORDS, *names.tags())
    return Filter("is", names.role_or(text, (), hints, "filter"))


def _winner(text: str, names: RoleNames) -> str:
    return names.role_or(text, (THAT, *names.winners))

"""Loading a script: a written game."""

import re
from dataclasses import dataclass
from pathlib import Path

from msgspec import Struct

from wolfbot.engine.cards import Card, Seat
from wolfbot.engine.language.book import RoleBook
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.engine.moves import Say
from wolfbot.files import lookup, ruleset, scalars, theme
from wolfbot.files.convert import convert, merge
from wolfbot.files.defaults import defaults
from wolfbot.files.package import RULESETS, THEMES
from wolfbot.files.problems import BadInput, Node, Problems, quoted, suggestion
from wolfbot.files.reading import read_yaml
from wolfbot.files.roles.library import Library, shipped_roles
from wolfbot.files.written_acts import read_act
from wolfbot.narration.theme import Theme
from wolfbot.text import as_id, clean

CLOCK = "clock"
REMOVE = "remove"
SAY = "say"
HEARD, HEARD_BY_PACK = "heard", "pack heard"
_ACTS = "Write it like: claim seer, found bob werewolf, accuse ann, ask cat why."
# These names have always meant the built-in. Never add to them: a script written before a later
# built-in means its own file of that name.
_ALWAYS_BUILT_IN = "pure blind basic doctor witch_hunt balanced default mafia starship".split()  # noqa: SIM905


@dataclass(frozen=True)
class Typed:
    name: str
    text: str


@dataclass(frozen=True)
class Removal:
    names: tuple[str, ...]


@dataclass(frozen=True)
class Clock:
    pass


Step = Typed | Say | Removal | Clock


@dataclass(frozen=True)
class Script:
    ruleset: Ruleset
    theme: Theme
    seed: int
    names: tuple[str, ...]
    cards: tuple[Card, ...] | None  # None: the ruleset deals
    moves: tuple[Step, ...]


class _Written(Struct):
    seats: Node
    ruleset: Node | None = None
    rules: Node | None = None
    timers: Node | None = None
    theme: str = theme.DEFAULT
    seed: int = 0
    moves: Node | None = None


def load_script(path: Path) -> Script:
    problems = Problems()
    root = read_yaml(path, problems)
    written = convert(root, _Written, problems)
    problems.raise_any()
    assert written
    rules, library = _ruleset(written, path, problems)
    names, cards = _seats(written.seats, library, problems)
    rules = ruleset.with_roles(rules, library, [part for c in cards or () for part in c.parts])
    if cards is None and not problems.found and not rules.row_for(len(names)):
        message = f"seats: {rules.name} has no setup for {len(names)} players."
        problems.add(written.seats, f"{message} Change their number, or give each a card.")
    # Any shipped role may be claimed.
    book = RoleBook((*shipped_roles(), *rules.roles), rules.stock)
    moves = _moves(written.moves, names, book, problems) if written.moves else []
    problems.raise_any()
    words = _find(written.theme, "theme", THEMES, path, root.at("theme"))
    return Script(rules, theme.load_theme(str(words)), written.seed, names, cards, tuple(moves))


def _find(name: str, what: str, built_in: Path, script: Path, node: Node) -> Path:
    beside = lookup.named_files([script.parent]).get(as_id(name))
    # A script may well be called `classic.yaml` itself, or lie beside one that is.
    is_own = beside and as_id(name) not in _ALWAYS_BUILT_IN and not _is_script(beside)
    folders = [script.parent] if is_own else [built_in, script.parent]
    found = lookup.find(name, what, folders, script.parent, node.place)
    if not found.is_file() and Path(name).is_file():
        return Path(name)
    if not found.is_file():
        raise BadInput(f"{node.place}: {what}: there is no file {quoted(name)}. Check the path.")
    return found


def _is_script(path: Path) -> bool:
    root = read_yaml(path, Problems())
    return root.at("seats") is not root


def _ruleset(written: _Written, path: Path, problems: Problems) -> tuple[Ruleset, Library]:
    """Named, or written out in place; then the script's overrides."""
    beside = path.parent
    base = written.ruleset or Node("pure", str(path), None)
    if isinstance(base.value, str):
        path = _find(base.value, "ruleset", RULESETS, path, base)
        base = read_yaml(path, problems)
    overrides = {"rules": written.rules, "timers": written.timers}
    over = Node({key: node for key, node in overrides.items() if node}, base.file, base.line)
    return ruleset.build_ruleset(merge(base, over), path, (), problems, beside)


def _seats(
    node: Node, library: Library, problems: Problems
) -> tuple[tuple[str, ...], tuple[Card, ...] | None]:
    cards = None
    if isinstance(node.value, dict):
        seats = list(node.value.items())
        cards = tuple(filter(None, (_card(child, library, problems) for _, child in seats)))
        if sum(defaults().stock.leader in card.traits for card in cards) > 1:
            problems.add(node, "seats: a pack has one alpha at most. Remove the others.")
    elif isinstance(node.value, list):
        seats = [(n.value if isinstance(n.value, str) else "", n) for n in node.value]
    else:
        seats = [(name.strip(), node) for name in (node.value or "").split(",")]

    if not scalars.MIN_PLAYERS <= len(seats) <= scalars.MAX_PLAYERS:
        limits = f"{scalars.MIN_PLAYERS} to {scalars.MAX_PLAYERS}"
        problems.add(node, f"seats: there are {len(seats)}. A table seats {limits} players.")
    folded: set[str] = set()
    for name, child in seats:
        if not re.fullmatch(r"[^\s:,]{1,50}", name) or clean(name) != name:
            problems.add(child, f"seats: {quoted(name)} is no name. Use one word, with no : or ,")
        elif name.casefold() in folded:
            problems.add(child, f"seats: {quoted(name)} is seated twice. Rename one.")
        folded.add(name.casefold())
    return tuple(name for name, _ in seats), cards


def _card(node: Node, library: Library, problems: Problems) -> Card | None:
    try:
        if not isinstance(node.value, str):
            raise ValueError("a card is missing. Write it like seer, or werewolf+alpha.")
        parts = dict.fromkeys(map(library.names.role, node.value.split("+")))
        book = RoleBook(library.gather(parts), defaults().stock)
        role = next((part for part in parts if not book[part].trait), next(iter(parts)))
        traits = tuple(part for part in parts if part != role)
        for trait in traits:
            is_kin = trait == book.stock.kin
            if (book[trait].pack and not book[role].pack) or (is_kin and not book.may_be_kin(role)):
                raise ValueError(f"a {role} cannot be {trait}. Remove it.")
    except ValueError as error:
        problems.add(node, f"seats: {error}")
        return None
    return Card(role, traits)


def _moves(node: Node, names: tuple[str, ...], book: RoleBook, problems: Problems) -> list[Step]:
    seated = {name.casefold(): name for name in names}

    def seat(word: str, at: Node) -> str:
        if word.casefold() not in seated:
            problems.add(at, f"moves: {quoted(word)} has no seat. {suggestion(word, names)}")
        return seated.get(word.casefold(), word)

    moves: list[Step] = []
    for line, at in _lines(node, problems):
        name, colon, text = line.partition(":")
        first, *rest = line.split()
        audience, _, speaker = name.strip().rpartition(" ")
        if colon and audience in (HEARD, HEARD_BY_PACK):
            acts = tuple(read_act(act, names, book) for act in text.split(","))
            if None in acts:
                problems.add(at, f"moves: {quoted(text.strip())} is no list of acts. {_ACTS}")
            elif (speaker := seat(speaker, at)) in names:
                said = tuple(filter(None, acts))
                moves.append(Say(Seat(names.index(speaker)), said, audience == HEARD_BY_PACK))
        elif colon:
            moves.append(Typed(seat(name.strip(), at), text.strip()))
        elif first.casefold() == CLOCK:
            moves.append(Clock())
        elif first.casefold() == REMOVE and rest:
            moves.append(Removal(tuple(seat(word, at) for word in rest)))
        else:
            mend = f"Write 'NAME: command', '{CLOCK}' or '{REMOVE} NAME'."
            problems.add(at, f"moves: {quoted(line)} is no move. {mend}")
    return moves


def _lines(node: Node, problems: Problems) -> list[tuple[str, Node]]:
    if not isinstance(node.value, str):
        problems.add(node, "moves: expected lines of text. Write 'moves: |', and one move a line.")
        return []
    lines = enumerate(node.value.split("\n"), start=(node.line or 0) + 1)
    return [
        (line, Node(line, node.file, number))
        for number, written in lines
        if (line := re.sub(r"(^|\s)#.*", "", written).strip())
    ]

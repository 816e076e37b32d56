"""A theme's lines for a family of rulesets, whose roles may have the ids of our own.

A ruleset's `words` names its family. The lines describe a shipped ruleset, so each is used only
while what it speaks of is defined as it is there. They are read when first needed.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from msgspec import structs

from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.book import RoleBook
from wolfbot.engine.language.role import WOLVES, Ending, Role
from wolfbot.files import lookup
from wolfbot.files.problems import Problems
from wolfbot.files.reading import read_yaml
from wolfbot.files.roles.library import shipped_roles
from wolfbot.files.shipped import book as shipped_book
from wolfbot.narration.language import ENGLISH
from wolfbot.narration.theme import ABILITY_LINES, AMONG_TEAMS, FAMILIES, USUAL, Theme

Lines = dict[str, tuple[str, ...]]


def with_family(theme: Theme, words: Sequence[str]) -> Theme:
    """`theme` has the ruleset's roles already."""
    lines, languages = lines_of(theme, words)
    book, shipped = theme.book, shipped_book(words[-1])
    admins_keys, true_of = _admins_keys(theme, words, shipped), _unchanged(book, shipped)
    his = {key.split(".")[1] for key in admins_keys if key.endswith(".name")}
    named = {role.id for role in book.roles.values() if role.is_custom and not role.name} - his

    def holds(key: str) -> bool:
        match key.removeprefix(AMONG_TEAMS).split("."):
            case ["roles", role, "name" | "a"] | ["forms", _, role]:
                return role in named
            case ["roles", book.pack_kill.role, book.pack_kill.verb, _]:
                return book.teams.get(WOLVES) == shipped.teams.get(WOLVES)
            case ["roles", role, *_]:
                return role in true_of
            case ["teams", team]:
                return book.teams.get(team) == shipped.teams.get(team)
            case ["told", label]:
                return texts(book).get(label, set()) <= texts(shipped).get(label, set())
            case ["ended", why]:
                return _endings(book, why) <= _endings(shipped, why)
        return True

    sources = dict(_for_each_ability(lines, book, shipped))
    sources |= {key: key for key in lines if holds(key)}
    sources |= {USUAL + key: key for key in lines if key.endswith(".does")}
    sources = {key: source for key, source in sources.items() if key not in admins_keys}
    renamed = {f"roles.{role}" for role in named if f"roles.{role}.name" in sources}
    kept = {
        k: v for k, v in theme.wordings.items() if k in admins_keys or _subject(k) not in renamed
    }
    aliases = {k.partition(".")[2]: v[0] for k, v in lines.items() if k.startswith("aliases.")}
    return replace(
        theme,
        wordings=kept | {key: lines[source] for key, source in sources.items()},
        aliases=aliases | dict(theme.aliases),
        translated={**theme.translated, **{key: languages[at] for key, at in sources.items()}},
        admins_keys=admins_keys,
        family_keys=frozenset(sources),
        usual_book=shipped,
    )


def _admins_keys(theme: Theme, words: Sequence[str], shipped: RoleBook) -> frozenset[str]:
    """His plain lines stand, unless he has worded the same thing for this family too."""
    prefixes = tuple(f"{FAMILIES}{name}." for name in words)
    apart = {_subject(k.split(".", 2)[2]) for k in theme.admins_keys if k.startswith(prefixes)}
    # What he says of our role's workings would be false of its namesake.
    theirs = {role for role in _unchanged(theme.book, shipped) if theme.book[role].is_custom}
    namesakes = {f"roles.{role.id}" for role in shipped_roles() if role.id in theirs}
    return frozenset(
        key
        for key in theme.admins_keys
        if _subject(key) not in apart and (_subject(key) not in namesakes or _is_a_name(key))
    )


def _subject(key: str) -> str:
    """All of a role's lines and forms have one."""
    match key.split("."):
        case ["roles", role, *_] | ["forms", _, role]:
            return f"roles.{role}"
    return key


def _is_a_name(key: str) -> bool:
    return key.startswith("forms.") or key.endswith((".name", ".a"))


def lines_of(theme: Theme, words: Sequence[str]) -> tuple[Lines, dict[str, str]]:
    """The built-in ones and then the admin's, with the language of each."""
    lines: Lines = {}
    languages: dict[str, str] = {}
    for folder, language in theme.folders:
        files = lookup.named_files([folder / "families"])
        for name in (each for each in words if each in files):
            lines |= (read := _read(files[name]))
            languages |= dict.fromkeys(read, language)
    for prefix in (f"{FAMILIES}{name}." for name in words):
        for key in (key for key in theme.wordings if key.startswith(prefix)):
            lines[key.removeprefix(prefix)] = theme.wordings[key]
            languages[key.removeprefix(prefix)] = theme.translated.get(key, ENGLISH)
    return lines, languages


def _for_each_ability(lines: Lines, book: RoleBook, shipped: RoleBook) -> Iterator[tuple[str, str]]:
    """A command's lines serve any role in which it does the same. Yields each key, and its source:
    a line of the shipped role's, or else one under `verbs`."""
    for role in (each for each in book.roles.values() if each.is_custom):
        for verb in dict.fromkeys(ability.verb for ability in role.chosen):
            gist, models = _gist(role, verb), shipped.roles.values()
            alike = [each.id for each in models if each.is_custom and _gist(each, verb) == gist]
            if not alike:
                continue
            model = role.id if role.id in alike else alike[0]
            for line in ABILITY_LINES:
                for source in (f"verbs.{verb}.{line}", f"roles.{model}.{verb}.{line}"):
                    if source in lines:
                        yield f"roles.{role.id}.{verb}.{line}", source


def _gist(role: Role, verb: str) -> list[object]:
    """As much of a command as its prompt and its answer speak of."""
    return [
        (each.targets, each.forced, [(effect.name, effect.argument) for effect in each.effects])
        for each in role.abilities
        if each.verb == verb
    ]


def _unchanged(book: RoleBook, shipped: RoleBook) -> set[RoleId]:
    """The roles that work as the shipped ones do, and rest on none that does not."""
    roles = [role for role in shipped.roles.values() if role.id in book.roles]
    changed = {role.id for role in roles if _workings(book[role.id]) != _workings(role)}
    # What a bullet does to a role is written in the gun.
    asked_about = {
        RoleId(part.word)
        for role in changed
        for each in (*shipped[role].filters(), *book[role].filters())
        for part in each.walk()
    }
    while givers := {role.id for role in roles if changed.intersection(role.gives())} - changed:
        changed |= givers

    def has_other_side(role: Role) -> bool:
        has_other_endings = bool(role.endings) and book.stock.endings != shipped.stock.endings
        return has_other_endings or book.teams.get(role.team) != shipped.teams.get(role.team)

    return {role.id for role in roles if not has_other_side(role)} - changed - asked_about


def _workings(role: Role) -> Role:
    return structs.replace(role, name="", card="", help="", other_names=())


@lru_cache(maxsize=2)  # a ruleset's and the shipped one's
def texts(book: RoleBook) -> dict[str, set[str]]:
    """What its roles `say`, by the label under which a theme may word it."""
    found: dict[str, set[str]] = {}
    for effect in (each for ability in book.abilities for each in ability.effects if each.text):
        for label in effect.labels:
            found.setdefault(label, set()).add(effect.text)
    return found


def _endings(book: RoleBook, why: str) -> set[Ending]:
    own = (ending for role in book.roles.values() for ending in role.endings)
    return {ending for ending in (*book.stock.endings, *own) if ending.why == why}


@cache
def _read(path: Path) -> Lines:
    return {key: (str(node.value),) for key, node in read_yaml(path, Problems()).leaves()}

"""Loading a theme, and checking that every line in it can be said."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from pathlib import Path

from wolfbot.commands import hidden_by, vocabulary_of
from wolfbot.engine.codec import EVENT_TYPES
from wolfbot.engine.events import Asked, Chosen, Dealt, Deed, Prompted
from wolfbot.engine.language.book import book_of
from wolfbot.files import lookup
from wolfbot.files.family import with_family
from wolfbot.files.package import THEMES
from wolfbot.files.problems import Node, Problems, quoted, suggestion
from wolfbot.files.reading import read_yaml
from wolfbot.files.roles.library import shipped_other_names, shipped_roles
from wolfbot.files.roles.teams import usual_stock
from wolfbot.files.theme_grammar import check_grammar, is_form, read_language
from wolfbot.narration.language import ENGLISH, is_english
from wolfbot.narration.theme import ABILITY_LINES, AMONG_TEAMS, FAMILIES, PLACEHOLDER, Theme
from wolfbot.text import as_id, clean, nearest

DEFAULT = "default"
MAX_WORDING = 600

_ROLE_LINES = {"card": Dealt, "prompt": Prompted, "ask": Asked, "chosen": Chosen, "deed": Deed}
_OTHER_SPELLINGS = {
    "scrying.seer": "scrying.has_role",
    "scrying.not_seer": "scrying.lacks_role",
    "watch.assassin": "watch.struck",
}
_NEVER_SAID = ("cannot.habit.force_start", "cannot.habit.no_such_role")  # older themes have them


def load_theme(name: str, folders: Sequence[Path] = (), base: Path = Path()) -> Theme:
    """By name or by path. Whatever the theme and its parents leave out is the default's."""
    path = lookup.find(name, "theme", [*folders, THEMES], base)
    default = _default()
    if path == THEMES / f"{DEFAULT}.yaml":
        return default
    problems = Problems()
    chain = lookup.lineage(read_yaml(path, problems), path, "theme", [*folders, THEMES], problems)
    return _build(path, chain, default, problems)


@cache
def _default() -> Theme:
    path, problems = THEMES / f"{DEFAULT}.yaml", Problems()
    return _build(path, [read_yaml(path, problems)], None, problems)


def _build(path: Path, chain: list[Node], default: Theme | None, problems: Problems) -> Theme:
    wordings = dict(default.wordings if default else {})
    aliases: dict[str, str] = {}
    about: dict[str, str] = {}
    language = ENGLISH
    translated: dict[str, str] = {}
    admins_keys: set[str] = set()
    folders = dict(default.folders if default else ())
    for root in reversed(chain):
        about = {}
        written: dict[str, Node] = {}
        lines = [(_OTHER_SPELLINGS.get(key, key), at) for key, at in _lines(root, problems)]
        lines = [(key, at) for key, at in lines if key not in _NEVER_SAID]
        language = read_language(lines, problems) or language
        _drop_renamed_forms(wordings, dict(lines))
        for key, node in lines:
            if key in written:
                problems.add(node, f"duplicate key {quoted(key)}. Remove one of them.")
            elif key in ("name", "description", "language"):
                about[key] = " ".join(_texts(key, node, problems)) if node.value else ""
            elif key.startswith("aliases."):
                aliases |= _alias(key.removeprefix("aliases."), node, problems)
            elif default and not _is_known(key, default):
                problems.add(node, _unknown_key(key, node, default))
            else:
                wordings[key] = tuple(_respelt(key, text) for text in _texts(key, node, problems))
                _check_placeholders(_plain(key), wordings[key], node, default, problems)
                translated[key] = language
            written[key] = node
        check_grammar(written, wordings, language, problems)
        _check_renaming(written, wordings, problems)
        if _is_built_in(root):
            folders[Path(root.file).resolve().with_suffix("")] = language
        else:
            admins_keys.update(written)
    problems.raise_any()
    name, description = about.get("name") or path.stem, about.get("description", "")
    translated = {key: each for key, each in translated.items() if not is_english(each)}
    book = book_of(shipped_roles(), usual_stock())
    return Theme(
        name,
        description,
        wordings,
        aliases,
        book,
        language,
        translated,
        frozenset(admins_keys),
        tuple(folders.items()),
        with_family,
    )


def _respelt(key: str, text: str) -> str:
    """A placeholder may go by the name that scripts know its field by."""
    kind = EVENT_TYPES.get(key.partition(".")[0])
    for name, promised in kind.promised_names.items() if kind else ():
        text = re.sub(rf"\{{{promised}\b", f"{{{name}", text)
    return text


def _drop_renamed_forms(wordings: dict[str, tuple[str, ...]], written: dict[str, Node]) -> None:
    """Inherited forms would go on calling a role by its old name."""
    for key in list(filter(is_form, wordings)):
        word = key.rpartition(".")[2]
        if f"roles.{word}.name" in written or f"words.{word}" in written:
            del wordings[key]


def _lines(root: Node, problems: Problems) -> Iterator[tuple[str, Node]]:
    """A built-in theme keeps its lines in a folder of its name, a file for each topic."""
    yield from _flatten(root)
    if _is_built_in(root):
        for part in lookup.named_files([Path(root.file).with_suffix("")]).values():
            yield from _flatten(read_yaml(part, problems))


def _is_built_in(root: Node) -> bool:
    return Path(root.file).resolve().parent == THEMES


def _plain(key: str) -> str:
    """Without the family that it is for."""
    return key.split(".", 2)[-1] if key.startswith(FAMILIES) else key


def _is_known(key: str, default: Theme) -> bool:
    of_a_family = rf"aliases\.\w+|verbs\.\w+\.({'|'.join(ABILITY_LINES)})"
    if key.startswith(FAMILIES) and re.fullmatch(of_a_family, _plain(key)):
        return True
    return _plain(key) in default.wordings or _is_open_key(_plain(key))


def _is_open_key(key: str) -> bool:
    """A theme may also have forms, word what a ruleset names, and word an effect as reflexive."""
    pattern = r"(rulesets|teams|told|ended)\.[^.]+|described\.effect\.(protect|block)_self"
    return is_form(key) or _is_role_line(key) or bool(re.fullmatch(pattern, key))


def _is_role_line(key: str) -> bool:
    """A theme may word any role, an admin's too, and each of its abilities by verb."""
    lines = rf"name|a|card|help|does|more|(\w+\.)?({'|'.join(ABILITY_LINES)})"
    return bool(re.fullmatch(rf"roles\.\w+\.({lines})", key))


def _flatten(root: Node) -> Iterator[tuple[str, Node]]:
    """A role may stand under any of its names."""
    for key, node in root.leaves():
        match key.split("."):
            case ["roles", role, *rest]:
                yield ".".join(["roles", shipped_other_names().get(role, role), *rest]), node
            case _ if key != "aliases" or node.value is not None:
                yield key, node


def _unknown_key(key: str, node: Node, default: Theme) -> str:
    if key.partition(".")[0] == "forms":
        return f"{key}: expected a form and then a role, such as 'forms.dative.seer'."
    below = [known for known in default.wordings if known.startswith(f"{key}.")]
    if below:
        example = below[0].removeprefix(f"{key}.").partition(".")[0]
        return f"{key}: expected keys below it, not text. Write it like {{{example}: ...}}."
    if any(key.startswith(f"{known}.") for known in default.wordings):
        return f"{key.rpartition('.')[0]}: YAML reads this as a mapping. Put the text in quotes."
    close = nearest(key, default.wordings, cutoff=0.6)
    hint = f"Did you mean '{close}'?" if close else "The default theme lists every key."
    return f"unknown key {quoted(key)}. {hint}"


def _texts(key: str, node: Node, problems: Problems) -> tuple[str, ...]:
    items = node.value if isinstance(node.value, list) else [node]
    texts = tuple(clean(item.value) for item in items if isinstance(item.value, str))
    if not texts or len(texts) < len(items):
        problems.add(node, f"{key}: its text is missing. Give a line in quotes, or a list of them.")
    if any(len(text) > MAX_WORDING for text in texts):
        problems.add(node, f"{key}: over the limit of {MAX_WORDING} characters. Shorten it.")
    return texts


def _alias(word: str, node: Node, problems: Problems) -> dict[str, str]:
    command = as_id(node.value).lstrip("!") if isinstance(node.value, str) else ""
    known = vocabulary_of(book_of(shipped_roles(), usual_stock()).commands(), {})
    if (hidden := hidden_by(word)) and hidden != known.get(command):
        mend = "Rename the alias: it would hide that command."
        if command and command not in known:
            mend = f"Put the new word first, like {quoted(f'{command}: {word}')}."
        problems.add(node, f"aliases: {quoted(word)} is a command already. {mend}")
    elif not word.isalnum():
        problems.add(node, f"aliases: {quoted(word)} is not one word. Use letters only.")
    elif command not in known:
        problems.add(node, f"aliases: no command {quoted(command)}. {suggestion(command, known)}")
    else:
        return {word: known[command].name}
    return {}


def _check_placeholders(
    key: str, texts: tuple[str, ...], node: Node, default: Theme | None, problems: Problems
) -> None:
    allowed = ["name", "a"] if is_form(key) else _event_fields(key)
    if allowed is None:
        models = default.wordings.get(key, ()) if default else texts
        allowed = list({found[1]: None for text in models for found in PLACEHOLDER.finditer(text)})
    offer = f"It may use: {', '.join(f'{{{name}}}' for name in allowed) or 'none'}."
    for text in texts:
        for found in PLACEHOLDER.finditer(text):
            if found[1] not in allowed:
                problems.add(node, f"{key}: unknown placeholder {quoted(found[0])}. {offer}")
        if {"{", "}"} & set(PLACEHOLDER.sub("", text)):
            problems.add(node, f"{key}: a brace is not part of a valid placeholder. {offer}")


def _event_fields(key: str) -> list[str] | None:
    head, *rest = key.removeprefix(AMONG_TEAMS).split(".")
    kind = (
        _ROLE_LINES.get(rest[-1]) if head in ("roles", "verbs") and rest else EVENT_TYPES.get(head)
    )
    if kind in (Deed, Asked, Chosen):
        return [*(["player"] if kind is Deed else []), *Chosen.__struct_fields__[1:], "targets"]
    return [name for name in kind.__struct_fields__ if name != "to"] if kind else None


def _check_renaming(
    written: dict[str, Node], wordings: Collection[str], problems: Problems
) -> None:
    # Players would be told one name in the channel and another on their card.
    for key, node in written.items():
        article = f"{key.removesuffix('.name')}.a"
        if key.endswith(".name") and article in wordings and article not in written:
            mend = "Add the name with its article: 'a: the NAME'."
            problems.add(node, f"missing key '{article}'. {mend}")

"""What there is to translate, how much is still English, and that part as a file to fill in."""

import json
import re
from collections.abc import Iterator
from functools import cache

from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.files import family, lookup, shipped
from wolfbot.files.family import Lines
from wolfbot.files.package import THEMES
from wolfbot.files.theme import DEFAULT, load_theme
from wolfbot.narration.language import is_english, plural_categories
from wolfbot.narration.theme import FAMILIES, PLACEHOLDER, Theme
from wolfbot.text import as_id

_MOST_SHARED_WORDS = 2  # "Alpha" or "Status: {names}" may be German too


def describe(ruleset: Ruleset | shipped.Outline, theme: Theme) -> str:
    """A built-in theme describes the shipped ruleset, not an admin's of the same name."""
    key = f"rulesets.{(name := as_id(ruleset.name))}"
    is_fitting = key in theme.admins_keys or (
        key in theme.wordings
        and name in shipped.files()
        and shipped.outline(name).description == ruleset.description
    )
    return theme.say(key, {}) if is_fitting else ruleset.description


@cache
def _english() -> Lines:
    """The default theme's lines, the shipped rulesets' descriptions, and what their roles `say`."""
    outlines = map(shipped.outline, shipped.files())
    described = {f"rulesets.{as_id(each.name)}": (each.description,) for each in outlines}
    said = {
        f"{FAMILIES}{name}.told.{label}": (min(texts),)
        for name in _families()
        if shipped.ruleset(name).words == (name,)  # the others only add to a family
        for label, texts in family.texts(shipped.book(name)).items()
        if f"told.{label}" not in load_theme(DEFAULT).wordings
    }
    return described | said | _with_families(load_theme(DEFAULT))[0]


def _families() -> list[str]:
    return list(lookup.named_files([THEMES / DEFAULT / "families"]))


def _with_families(theme: Theme) -> tuple[Lines, set[str]]:
    """All its lines, and the keys of those that are translated."""
    wordings, translated = dict(theme.wordings), set(theme.translated)
    # An admin's plain line serves a family too, unless it is about a role of ours.
    plain = (translated & theme.admins_keys) - load_theme(DEFAULT).wordings.keys()
    for name in _families():
        lines, languages = family.lines_of(theme, [name])
        own = plain | {key for key in lines if not is_english(languages[key])}
        lines |= {key: theme.wordings[key] for key in plain}
        wordings |= {f"{FAMILIES}{name}.{key}": each for key, each in lines.items()}
        translated |= {f"{FAMILIES}{name}.{key}" for key in own}
    return wordings, translated


def translatable_keys() -> list[str]:
    """Some lines, like `[{time}]`, hold no word."""
    return [key for key, lines in _english().items() if _words(lines)]


def english_keys(theme: Theme) -> list[str]:
    """Those that are inherited from English, or copied from it and left as they were."""

    wordings, translated = _with_families(theme)

    def is_copied(key: str) -> bool:
        words = _words(wordings[key])
        return len(words) > _MOST_SHARED_WORDS and set(words) == set(_words(_english()[key]))

    return [key for key in translatable_keys() if key not in translated or is_copied(key)]


def english_commands(theme: Theme) -> list[str]:
    """Those that the theme gives no word of its own."""
    names = dict.fromkeys(spec.name for spec in theme.vocabulary.values())
    return [name for name in names if name not in theme.aliases.values()]


def file_to_fill_in(theme: Theme, extends: str) -> Iterator[str]:
    """A theme in its own right, which completes the one that it extends."""
    yield "# Translate these lines. Use this file as your theme, or move them into the one below."
    yield f"extends: {_quoted(extends)}"
    yield f"language: {_quoted(theme.language)}"
    if commands := english_commands(theme):
        yield "aliases:  # give each command a word, even the same one, and take away the #"
        yield from (f"  # WORD: {_quoted(command)}" for command in commands)
    missing = set(english_keys(theme))
    for key, wordings in (_english() | _with_families(theme)[0]).items():
        # A role's name is refused without its article.
        if key in missing or (key.endswith(".a") and f"{key[:-2]}.name" in missing):
            lines = [_quoted(_with_plurals(line, theme.language)) for line in wordings]
            yield f"{key}: {lines[0]}" if len(lines) == 1 else "\n  - ".join([f"{key}:", *lines])


def _words(lines: tuple[str, ...]) -> list[str]:
    return re.findall(r"[^\W\d_]+", PLACEHOLDER.sub(r" \g<plurals> ", " ".join(lines)))


def _with_plurals(line: str, language: str) -> str:
    """Gives each plural as many forms as the language needs, so that the file loads."""
    needed = len(plural_categories(language))

    def resized(found: re.Match[str]) -> str:
        if not found["plurals"]:
            return found[0]
        forms = found["plurals"].split("|")
        if needed == 1:
            return f"{{{found[1]}}} {forms[-1]}" if found["mark"] == ":" else forms[-1]
        return f"{{{found[1]}{found['mark']}{'|'.join((forms + forms[-1:] * needed)[:needed])}}}"

    return PLACEHOLDER.sub(resized, line)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)

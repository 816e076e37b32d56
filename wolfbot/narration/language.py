"""A language's plurals and lists, by CLDR. Babel is slow to import, and English does without it."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Literal

ENGLISH = "en"
_CATEGORIES = ("zero", "one", "two", "few", "many", "other")
# CLDR's lists lack conjunctions that change with the next sound, as in `Ana e Inés`.
_JOINTS_BY_SOUND = {"es": ((" y ", "h?[ií](?![aeoáéó])", " e "), (" o ", "h?[oó]", " u "))}


def is_english(language: str) -> bool:
    return language.partition("_")[0] == ENGLISH


def known_language(written: str) -> str | None:
    """`pt_BR` for `pt-br`, or None if CLDR has no such language."""
    if written.lower() == ENGLISH:
        return ENGLISH
    from babel import Locale, UnknownLocaleError

    try:
        return str(Locale.parse(written.replace("-", "_")))
    except (ValueError, UnknownLocaleError):
        return None


@cache
def plural_categories(language: str) -> tuple[str, ...]:
    """Returns only the categories that a game needs, since it counts no fractions or millions."""
    used = {_category(language, number) for number in range(200)}
    return tuple(category for category in _CATEGORIES if category in used)


def plural_form(language: str, number: object, forms: Sequence[str]) -> str:
    categories = plural_categories(language)
    category = _category(language, number) if isinstance(number, int) else None
    return forms[categories.index(category) if category in categories else -1]


def join_list(language: str, words: Sequence[str], joint: str) -> str:
    from babel.lists import format_list

    style: Literal["or", "standard"] = "or" if joint == "or" else "standard"
    text, last = format_list(words, style, language), words[-1]
    for usual, sound, other in _JOINTS_BY_SOUND.get(language.partition("_")[0], ()):
        if text.endswith(usual + last) and re.match(rf"\W*{sound}", last, re.IGNORECASE):
            return text.removesuffix(usual + last) + other + last
    return text


@cache
def _category(language: str, number: int) -> str:
    if is_english(language):
        return "one" if number == 1 else "other"
    from babel import Locale

    return Locale.parse(language).plural_form(number)

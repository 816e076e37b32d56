"""Finds what a player would type in a line of help, so that a page can highlight it."""

import re
from collections.abc import Iterable

from wolfbot.narration.options import shown_option
from wolfbot.narration.theme import Theme
from wolfbot.text import QUOTES

_OPTIONS = ("on", "off", "month", "computers")


def typed_pattern(
    theme: Theme, prefix: str, rulesets: Iterable[str], more_verbs: Iterable[str] = ()
) -> re.Pattern[str]:
    """Splitting a line by it puts the commands, with their arguments, at the odd places."""
    blank = r"[A-ZÀ-ÞА-Я]{2,}\b"  # like NAME
    options = (*(shown_option(theme, option) for option in _OPTIONS), *rulesets)
    own = (word for word, spec in theme.vocabulary.items() if spec.group == "ability")
    verbs = _any_of((*own, *sorted(more_verbs)))
    marked = rf"{re.escape(prefix)}\w+(?: (?:{blank}|\d+|{_any_of(options)}))*"
    return re.compile(rf"(?<![^\s({QUOTES}])({marked}|{verbs}(?: {blank})+|^{verbs})")


def _any_of(words: Iterable[str]) -> str:
    return rf"(?:{'|'.join(map(re.escape, words))})(?![\w-])"

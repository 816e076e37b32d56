"""Adapts a theme to a channel's command prefix. Every theme is written with `!`."""

import re
from dataclasses import replace

from wolfbot.narration.theme import Theme

# This matches a `!` before a word or a placeholder, but not the one in `*!user@host`.
_MARK = re.compile(r"(?<![\w*}!?])!(?=[^\W\d_]|\{)")


def with_prefix(theme: Theme, prefix: str) -> Theme:
    """Only the theme's wordings change, so a `!` in a placeholder's value is left alone."""
    wordings = {
        key: tuple(_MARK.sub(lambda _: prefix, line) for line in lines)
        for key, lines in theme.wordings.items()
    }
    return replace(theme, wordings=wordings)

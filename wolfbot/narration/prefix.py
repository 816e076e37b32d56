"""A theme for a channel whose commands do not begin with `!`. Every theme is written with `!`."""

import re
from dataclasses import replace

from wolfbot.narration.theme import Theme

# Before a word or a placeholder, and not after one, as it is in `*!user@host`.
_MARK = re.compile(r"(?<![\w*}!?])!(?=[^\W\d_]|\{)")


def with_prefix(theme: Theme, prefix: str) -> Theme:
    """Only its own wordings change, so never a player's words that fill a placeholder."""
    wordings = {
        key: tuple(_MARK.sub(lambda _: prefix, line) for line in lines)
        for key, lines in theme.wordings.items()
    }
    return replace(theme, wordings=wordings)

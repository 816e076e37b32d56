"""A guest's text as the bot may say it: all of it behind his name, and nothing that looks like
another's."""

import re
from collections.abc import Callable, Iterator

from wolfbot.irc.connecting.wire import split_text
from wolfbot.narration.line_start import as_no_command
from wolfbot.text import clean

SHORTEST_PIECE = 40
BETWEEN = " | "

_OPENERS, _CLOSERS = "<＜﹤‹〈〈⟨˂ᐸ❮❬❰≺", ">＞﹥›〉〉⟩˃ᐳ❯❭❱≻"
_LIKE_A_NAME = re.compile(f"[{_OPENERS}].*[{_CLOSERS}]")
_ROUNDED = str.maketrans(_OPENERS + _CLOSERS, "(" * len(_OPENERS) + ")" * len(_CLOSERS))
_LIKE_BETWEEN = re.compile(r"(?<!\w)\||\|(?!\w)|[｜¦│┃∣ǀ❘]")  # `ann|phone` is a nick
# A run of these would push the rest on to a row of its own, away from the name.
_BLANKS = re.compile(
    r"[\s\u115f\u1160\u2800\u3164\uffa0][\s\u115f\u1160\u2800\u3164\uffa0\u200c\u200d]*"
)


def quoted(said: str, behind_name: Callable[[str], str], most_bytes: int) -> Iterator[str]:
    """A long line comes in pieces."""
    rest = _LIKE_BETWEEN.sub("/", _BLANKS.sub(" ", clean(said))).strip()
    if _LIKE_A_NAME.search(rest):
        rest = rest.translate(_ROUNDED)
    room = max(SHORTEST_PIECE, most_bytes - len(behind_name("…").encode()))
    while rest:
        piece, rest = split_text(rest, room)
        if text := behind_name(piece):
            yield as_no_command(text, is_chat=True)

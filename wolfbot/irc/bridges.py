"""What bridges to other chat systems make of people's names and lines."""

import re

# Matrix bridges. An IRC user may type the last two as well.
_QUOTE = re.compile(r'<[^\s<>]+> ".*" <- ')
_EDIT = re.compile(r"\* ")
_ADDRESS = re.compile(r"[^\s:,]+[:,] ")


def without_quote(text: str) -> str:
    """A reply to an old line carries that line, whose words are not the speaker's."""
    return _after(_QUOTE, text) or text


def edited(text: str) -> str | None:
    return _after(_EDIT, text)


def addressed(text: str) -> str | None:
    return _after(_ADDRESS, text)


def is_relayed(nick: str, separators: str) -> bool:
    """RELAYMSG makes up nicks like ann/discord, which nobody can write to."""
    return any(separator in nick for separator in separators)


def _after(start: re.Pattern[str], text: str) -> str | None:
    return text[found.end() :] if (found := start.match(text)) else None

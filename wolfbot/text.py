"""Text as people type it: cleaning, spelling and near misses."""

import re
from collections.abc import Collection, Iterable, Sequence
from difflib import get_close_matches
from functools import lru_cache
from string import ascii_lowercase, ascii_uppercase
from unicodedata import combining, normalize

MAX_LINE = 500  # characters read of a chat line
QUOTES = "\"'“”„‘’«»"

_COLOURS = re.compile(r"\x03(\d{1,2}(,\d{1,2})?)?|\x04([0-9a-fA-F]{6}(,[0-9a-fA-F]{6})?)?")
_BREAKS = re.compile(r"[\t\n\r\x0b\x0c\x85\u2028\u2029]")
# Control codes, direction overrides, zero-width marks and lone surrogates.
_UNSEEN = re.compile(
    r"[\x00-\x1f\x7f-\x9f\xad\u034f\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff"
    r"\ud800-\udfff]"
)
_SPEAKER = re.compile(r"^<(\S)\S*>")
_JOINERS = re.compile(r"[\u200c\u200d\ufe00-\ufe0f]")
_ASCII_LOWER = str.maketrans(ascii_uppercase, ascii_lowercase)
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def clean(text: str) -> str:
    """One line with no formatting or control codes: safe in an IRC line or a terminal."""
    return normalize("NFC", _UNSEEN.sub("", _BREAKS.sub(" ", _COLOURS.sub("", text)))).strip()


def with_speaker_coloured(line: str, colours: Sequence[str], end: str) -> str:
    """Of a line like `<Ada.bot> Hello`. By the initial, which differs among computers."""
    return _SPEAKER.sub(lambda name: f"{colours[ord(name[1]) % len(colours)]}{name[0]}{end}", line)


def as_typed(text: str) -> str:
    """For reading: a phone's full-width letters are plain ones, and emoji joiners are nothing."""
    return normalize("NFKC", _JOINERS.sub("", clean(text[:MAX_LINE])))[:MAX_LINE].strip()


@lru_cache(maxsize=1024)
def as_id(text: str) -> str:
    """`Silver Bullet` and `silver-bullet` are both `silver_bullet`."""
    text = normalize("NFKC", text)
    return re.sub(r"[\s_\-‐‑–—]+", "_", text.strip().strip("\"'“”‘’").strip().casefold())


def ascii_lower(name: str) -> str:
    """What every IRC server takes for the same name. Many keep `Олег` and `олег` apart."""
    return name.translate(_ASCII_LOWER)


def unaccented(text: str) -> str:
    return "".join(letter for letter in normalize("NFKD", text) if not combining(letter))


@lru_cache(maxsize=4096)
def plain_spellings(text: str) -> tuple[str, str]:
    """As typed on a keyboard with no accents: `Wölfe` is `wolfe` or `woelfe`."""
    folded = text.casefold()
    return unaccented(folded), unaccented(folded.translate(_UMLAUTS))


def respelt(word: str, known: Collection[str]) -> str:
    """The known word that this is but for its accents, or else the word as it came."""
    if word in known:
        return word
    plain = unaccented(word)
    return next((each for each in known if plain in plain_spellings(each)), word)


def nearest(word: str, known: Iterable[str], cutoff: float = 0.7) -> str | None:
    return next(iter(get_close_matches(word[:60], list(known), n=1, cutoff=cutoff)), None)


def shorten(text: str, length: int = 30) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def columns(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def spans(numbers: Collection[int], dash: str = "-") -> list[str]:
    """Such as `7-9` and `12`."""
    starts = [each for each in sorted(numbers) if each - 1 not in numbers]
    ends = [each for each in sorted(numbers) if each + 1 not in numbers]
    return [str(a) if a == b else f"{a}{dash}{b}" for a, b in zip(starts, ends, strict=True)]

"""The one spelling in which typed lines and a theme's words are compared."""

import re

from wolfbot.text import unaccented

_PARTS = re.compile(r"[^\W_]+|[^\w\s-]")
_APOSTROPHES = re.compile("['’‘`´]")


def parts(text: str) -> list[str]:
    """Splits text into words and marks, without case, accents or apostrophes."""
    return _PARTS.findall(unaccented(_APOSTROPHES.sub("", text)).casefold())

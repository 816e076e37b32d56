"""Long times and dates, written so that they need no translation."""

import math
import time

_UNITS = (("d", 86400), ("h", 3600), ("m", 60), ("s", 1))


def span(seconds: float) -> str:
    """As an admin would type it, rounded up to two units: `45s`, `1h 30m`, `7d`."""
    step = 3600 if seconds > 86400 else 60 if seconds > 3600 else 1
    left, parts = max(1, math.ceil(seconds / step)) * step, []
    for unit, length in _UNITS:
        count, left = divmod(left, length)
        parts += [f"{count}{unit}"] if count else []
    return " ".join(parts)


def date(moment: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M UTC", time.gmtime(moment))

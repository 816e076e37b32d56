"""Times and dates, in a theme's words."""

import math
import re
import time

from wolfbot.narration.options import meant_option, shown_option
from wolfbot.narration.theme import Theme

_SHOWN_UNITS = {"days": 86400, "hours": 3600, "minutes": 60, "seconds": 1}


def minutes(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(max(0, math.ceil(seconds - 0.001)), 60))


def span(theme: Theme, seconds: float) -> str:
    """Writes a length of time as it is typed, rounded up to two units: `45s`, `1h 30m`, `7d`."""
    step = 3600 if seconds > 86400 else 60 if seconds > 3600 else 1
    left, parts = max(1, math.ceil(seconds / step)) * step, []
    for unit, length in _SHOWN_UNITS.items():
        count, left = divmod(left, length)
        if count:
            values = {"count": count, "unit": shown_option(theme, unit)}
            parts.append(theme.say("times.amount", values))
    return " ".join(parts)


def with_english_units(theme: Theme, typed: str) -> str:
    """Turns `2 Tage` into `2 days`, so that it can be parsed like a time in a config."""
    units = ("weeks", *_SHOWN_UNITS)
    return re.sub(r"[^\W\d_]+\.?", lambda w: meant_option(theme, w[0], units) or w[0], typed)


def day(theme: Theme, moment: float) -> str:
    year, month, of_month = time.strftime("%Y %m %d", time.gmtime(moment)).split()
    return theme.say("times.day", {"year": year, "month": month, "day": of_month})


def date(theme: Theme, moment: float) -> str:
    """Writes the day and the time of day."""
    values = {"day": day(theme, moment), "time": time.strftime("%H:%M", time.gmtime(moment))}
    return theme.say("times.date", values)

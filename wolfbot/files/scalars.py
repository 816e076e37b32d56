"""Values as people write them. A parser's ValueError says what is wrong and what to do."""

import re

from wolfbot.engine.language.ruleset import Chance, Seconds, Sizes
from wolfbot.files.problems import our_word_for, quoted
from wolfbot.settings import Period
from wolfbot.text import as_id

MIN_PLAYERS = 3
MAX_PLAYERS = 50
MAX_SECONDS = 24 * 3600
MAX_DAYS = 3650

# Programs write a very small number with an exponent.
_NUMBER = r"(?:[0-9]{1,9}(?:[.,][0-9]{1,30})?|\.[0-9]{1,30})(?:e-[0-9]{1,3})?"
_UNITS = {"w": 7 * 86400, "d": 86400, "h": 3600, "m": 60, "s": 1}
_UNIT = r"w(?:eeks?)?|d(?:ays?)?|h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?"
_SPAN = rf"({_NUMBER}) *({_UNIT}) *"


def _bare(text: str) -> str:
    return " ".join(text.strip().strip("\"'“”‘’").split()).casefold()


def _number(text: str) -> float:
    if re.fullmatch(r"[1-9][0-9]{0,2},[0-9]{3}", text):
        raise ValueError(f"{quoted(text)} could be read two ways. Write it without the comma.")
    return float(text.replace(",", "."))


def whole_number(text: str) -> int:
    if found := re.fullmatch(r"\+?([0-9]{1,60})(?:\.0+)?", _bare(text)):
        return int(found[1])
    raise ValueError(f"{quoted(text)} is not a whole number. Write it in digits, like 0 or 2.")


def number(text: str) -> float:
    if re.fullmatch(_NUMBER, word := _bare(text).removesuffix("%").strip()):
        return _number(word)
    raise ValueError(f"{quoted(text)} is not a number. Write one like 2 or 0.5.")


def boolean(text: str) -> bool:
    word = _bare(text)
    if word in ("true", "yes", "on", "1", "false", "no", "off", "0"):
        return word in ("true", "yes", "on", "1")
    raise ValueError(f"{quoted(text)} is neither true nor false. Write one of those.")


def duration(text: str) -> Seconds:
    if (seconds := _seconds(text, "90, 5m or 1:30")) > MAX_SECONDS:
        raise ValueError(f"{quoted(text)} is over the limit of 24 hours. Shorten it.")
    return Seconds(seconds)


def period(text: str) -> Period:
    if not 1 <= (seconds := _seconds(text, "90s, 12h or 7d")) <= MAX_DAYS * _UNITS["d"]:
        raise ValueError(f"{quoted(text)} is past the limit. Use 1s to {MAX_DAYS}d.")
    return Period(seconds)


def _seconds(text: str, examples: str) -> float:
    word = _bare(text)
    if re.fullmatch(_NUMBER, word):
        return _number(word)
    if re.fullmatch(r"[0-9]{1,4}(:[0-5][0-9]){1,2}", word):
        return sum(float(part) * 60.0**i for i, part in enumerate(reversed(word.split(":"))))
    if re.fullmatch(f"(?:{_SPAN}){{1,3}}", word):
        return sum(_number(n) * _UNITS[unit[0]] for n, unit in re.findall(_SPAN, word))
    raise ValueError(f"{quoted(text)} is not a length of time. Write it like {examples}.")


def chance(text: str) -> Chance:
    if found := re.fullmatch(rf"({_NUMBER}) *(%?)", _bare(text)):
        value = _number(found[1]) / (100 if found[2] else 1)
        if value <= 1:
            return Chance(value)
    raise ValueError(f"{quoted(text)} is not a chance. Write it like 50% or 0.5.")


def sizes(text: str) -> Sizes:
    found = re.fullmatch(r"([0-9]{1,20})(?: *(?:[-‐‑‒–—−]+|\.\.|to) *([0-9]{1,20}))?", _bare(text))
    if not found:
        mend = "Write one number, or a range with both ends, like 9 or 7-8."
        raise ValueError(f"{quoted(text)} is not a number of players. {mend}")
    least, most = int(found[1]), int(found[2] or found[1])
    if least > most:
        raise ValueError(f"{quoted(text)} runs backwards. Write {most}-{least}.")
    if least < MIN_PLAYERS or most > MAX_PLAYERS:
        limits = f"{MIN_PLAYERS} to {MAX_PLAYERS}"
        raise ValueError(f"{quoted(text)} is past the limit. A table seats {limits} players.")
    return Sizes(least, most)


def one_of(text: str, options: tuple[str, ...]) -> str:
    word = as_id(text)
    if word not in options:
        hint = f" Did you mean '{ours}'?" if (ours := our_word_for(word, options)) else ""
        raise ValueError(
            f"{quoted(text)} is not an option.{hint} Use one of: {', '.join(options)}."
        )
    return word

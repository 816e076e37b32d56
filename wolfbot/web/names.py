"""A guest's name: which are allowed, and which could be taken for another's."""

import re
import unicodedata
from functools import lru_cache

from wolfbot.table.table import Table
from wolfbot.text import as_typed, plain_spellings
from wolfbot.web.limits import LONGEST_NAME, Refusal

# Several others, such as Cherokee, can spell a Latin name.
_SCRIPTS = {"LATIN", "CYRILLIC", "GREEK", "ARABIC", "HEBREW", "THAI", "GEORGIAN", "HANGUL", "CJK"}
_KANA = re.compile(r"^(HIRAGANA|KATAKANA(-HIRAGANA)?|IDEOGRAPHIC)$")
_PLAIN_LATIN = re.compile(
    r"LATIN (?:SMALL|CAPITAL) (?:LETTER|LIGATURE) (?:DOTLESS )?"
    r"(?:([A-Z]|AE|OE)|SHARP S|ETH|THORN|SCHWA)(?: WITH .*)?"
)
_CAPITALS = str.maketrans("ΗΝΥΜΖ", "HNYMZ")
_ALIKE = str.maketrans(
    "авсԁеһніјкӏморԛѕтуԝхѵүгпьшαβεικνορτυχγηωϲϳi105|",
    "abcdehhljklmopqstywxvyrnbwabelkvoptuxynwcjllosl",
    "-_",
)


def tidy(typed: str) -> str:
    """Raises `Refusal` if it is no name."""
    name = "_".join(as_typed(typed).removesuffix(".web").split())
    if not re.fullmatch(rf"[\w-]{{1,{LONGEST_NAME}}}", name):
        raise Refusal("bad_name", 400)
    scripts = {_script(letter) for letter in name if letter.isalpha() or not letter.isascii()}
    if len(scripts) != 1 or not scripts <= _SCRIPTS:
        raise Refusal("bad_name", 400)
    return name


def require_free(table: Table, person_id: str, name: str, reserved: str) -> None:
    people = [*table.fronts.onlookers(), *table.record.queue]
    people += [former.person for chair in table.chairs for former in chair.former]
    taken = [reserved, *(each.nick for each in people if each.id != person_id)]
    taken += [c.name for c in table.chairs if not c.person or c.person.id != person_id]
    if any(_looks(name) & _looks(other.partition(".")[0]) for other in taken):
        raise Refusal("name_taken", 409)


def _script(letter: str) -> str:
    """Nothing, for a letter that is blank or that only imitates another."""
    name = unicodedata.name(letter, "")
    is_odd = "FILLER" in name or (name.startswith("LATIN") and not _PLAIN_LATIN.fullmatch(name))
    return "" if is_odd or not letter.isalpha() else _KANA.sub("CJK", name.partition(" ")[0])


@lru_cache(maxsize=4096)
def _looks(name: str) -> frozenset[str]:
    """Two names that share one of these look alike."""
    spellings = ("".join(map(_base, each)) for each in plain_spellings(name.translate(_CAPITALS)))
    shapes = (each.casefold().translate(_ALIKE) for each in spellings)
    return frozenset(each.replace("rn", "m").replace("vv", "w") for each in shapes)


def _base(letter: str) -> str:
    """Unicode does not count the stroke of an ø as an accent."""
    latin = _PLAIN_LATIN.fullmatch(unicodedata.name(letter, ""))
    return latin[1] if latin and latin[1] else letter

"""Patterns for what the bot says, derived from its theme, so that rewording breaks no test."""

import re

from wolfbot.files.theme import DEFAULT, load_theme
from wolfbot.narration.theme import Theme

_DEFAULT = load_theme(DEFAULT)
_WORDINGS = _DEFAULT.wordings
_PLACEHOLDER = re.compile(r"\{(\w+)[^}]*\}")

ROLE_IDS = {
    texts[0]: found[1]
    for key, texts in _WORDINGS.items()
    if (found := re.fullmatch(r"roles\.(\w+)\.name", key))
}
CARD = rf"You are (?:an?|the) ({'|'.join(ROLE_IDS)})\."
INVITATION = r"/join (#\S+) (\w+)"


def says(*keys: str, theme: Theme = _DEFAULT, **values: object) -> str:
    """Any wording of any of the keys. A placeholder that is given no value matches anything."""
    wordings = [wording for key in keys for wording in theme.wordings[key]]
    return "|".join(_pattern(wording, values) for wording in wordings)


def _pattern(wording: str, values: dict[str, object]) -> str:
    pieces = _PLACEHOLDER.split(wording)
    pieces[::2] = map(re.escape, pieces[::2])
    pieces[1::2] = (
        re.escape(str(values[name])) if name in values else ".+?" for name in pieces[1::2]
    )
    return "".join(pieces)


PROMPT = says(*(key for key in _WORDINGS if re.fullmatch(r"roles\..*\.prompt", key)))
NIGHT = says("night_fell.actors", "night_fell.everyone")
DAY = says("day_began.call")
VILLAGE_WINS = says("ended.no_wolves")
WOLVES_WIN = says("ended.parity")
ENDING = says("ended.no_wolves", "ended.parity", "ended.all_dead")
TIME_LEFT = says("status.time")
_NO_SECRETS = says("cannot.not_playing", "prove.code", "queue.greeting")
FOR_STRANGERS = f"^(?:(?:{_NO_SECRETS}) ?)+$"

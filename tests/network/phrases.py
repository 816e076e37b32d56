"""Patterns for what the bot says, derived from its theme, so that rewording breaks no test."""

import re
from functools import reduce

import yaml

from tests.harness.programs import CHECKOUT

_THEME = yaml.safe_load((CHECKOUT / "wolfbot/narration/themes/default.yaml").read_text("utf-8"))
_PLACEHOLDER = re.compile(r"\{(\w+)[^}]*\}")

ROLE_IDS = {role["name"]: role_id for role_id, role in _THEME["roles"].items()}
CARD = rf"You are (?:an?|the) ({'|'.join(ROLE_IDS)})\."
INVITATION = r"/join (#\S+) (\w+)"


def says(*keys: str, **values: object) -> str:
    """Any wording of any of the keys. A placeholder that is given no value matches anything."""
    wordings = []
    for key in keys:
        entry = reduce(dict.__getitem__, key.split("."), _THEME)
        wordings += entry if isinstance(entry, list) else [entry]
    return "|".join(_pattern(wording, values) for wording in wordings)


def _pattern(wording: str, values: dict[str, object]) -> str:
    pieces = _PLACEHOLDER.split(wording)
    pieces[::2] = map(re.escape, pieces[::2])
    pieces[1::2] = (
        re.escape(str(values[name])) if name in values else ".+?" for name in pieces[1::2]
    )
    return "".join(pieces)


NIGHT = says("night_fell.actors", "night_fell.everyone")
DAY = says("day_began.call")
VILLAGE_WINS = says("ended.no_wolves")
WOLVES_WIN = says("ended.parity")
ENDING = says("ended.no_wolves", "ended.parity", "ended.all_dead")
TIME_LEFT = says("status.time")

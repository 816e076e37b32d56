"""lykos's roles, teams and winners in our words."""

import tomllib
from functools import cache
from importlib.resources import files

from wolfbot.text import clean

SEPARATOR = "\x1f"  # between the roles of one seat
UNKNOWN = "unknown"

_NAMES = tomllib.loads(files(__package__).joinpath("names.toml").read_text("utf-8"))
_TEAMS = {role: team for team, roles in _NAMES["teams"].items() for role in roles}


@cache
def role_and_team(roles: str) -> tuple[str, str]:
    """lykos lists a seat's roles in no order, and we keep one."""
    held = sorted(filter(None, (clean(role).casefold() for role in roles.split(SEPARATOR))))
    theirs = min(held, key=_precedence, default=UNKNOWN)
    ours, team = _NAMES["roles"].get(theirs, theirs), _TEAMS.get(theirs, "village")
    return ours, ours if team == "alone" else team


def winner(theirs: str) -> str:
    theirs = clean(theirs).casefold()
    return str(_NAMES["winners"].get(theirs, theirs))


def _precedence(role: str) -> tuple[bool, bool, bool]:
    return role not in _TEAMS, role == _NAMES["plain"], role in _NAMES["second_roles"]


def ruleset(mode: str) -> str:
    """Ours for that mode. One that we lack gets a name that no other ruleset's games have."""
    mode = clean(mode).casefold()
    return renamed_mode(mode) or (mode if mode in _NAMES["same_modes"] else f"lykos {mode}")


def renamed_mode(mode: str) -> str | None:
    ours: str | None = _NAMES["modes"].get(mode.casefold())
    return ours


def is_a_missing_mode(mode: str) -> bool:
    return mode in _NAMES["missing_modes"]

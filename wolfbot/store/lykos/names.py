"""lykos's roles, teams and winners in our words."""

import tomllib
from functools import cache
from importlib.resources import files

from wolfbot.text import as_id, clean

SEPARATOR = "\x1f"  # between the roles of one seat
UNKNOWN = "unknown"
FAMILY = "lykos"  # in the `words` of every ruleset that deals its roles

_NAMES = tomllib.loads(files(__package__).joinpath("names.toml").read_text("utf-8"))


def _by_role(teams: dict[str, list[str]]) -> dict[str, str]:
    return {role: team for team, roles in teams.items() for role in roles}


_TEAMS = _by_role(_NAMES["teams"])


@cache
def role_and_team(roles: str, mode: str) -> tuple[str, str]:
    """lykos lists a seat's roles in no order, and we keep one."""
    held = sorted(filter(None, (clean(role).casefold() for role in roles.split(SEPARATOR))))
    theirs = min(held, key=_precedence, default=UNKNOWN)
    team = (_TEAMS | _by_role(_NAMES["teams_by_mode"].get(mode, {}))).get(theirs, "village")
    return filed_as(as_id(theirs)), as_id(theirs) if team == "alone" else team


def filed_as(role: str) -> str:
    """What records call one of lykos's roles, whether it was played there or here."""
    return f"{role} (lykos)" if role in _NAMES["namesakes"] else role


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

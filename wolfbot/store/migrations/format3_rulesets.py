"""Format 3: a stored ruleset's roles, in the language of teams, statuses and filters.

Format 2 stored the documented keys of a role, so the loader of role files can read them.
"""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from wolfbot.engine.language.role import Role
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.files.problems import Node, Problems
from wolfbot.files.roles.library import Library
from wolfbot.files.roles.teams import usual_stock

_KEYS = {"on_self": "self", "start": "from", "only_if": "if"}
_AS_STORED = ("name", "card", "help", "is_custom")


@lru_cache(maxsize=256)
def ruleset_from(stored: bytes) -> Ruleset:
    old = msgspec.json.decode(stored)
    old |= {} if old.get("roles") else _first_roles()
    roles = _roles(msgspec.json.encode(old.pop("roles")))
    stock = replace(usual_stock(), **old.pop("stock"))
    return replace(msgspec.convert(old, Ruleset), roles=roles, stock=stock)


@cache
def _first_roles() -> Any:
    """In format 1 the roles were part of the program."""
    return msgspec.json.decode(Path(__file__).with_name("format1_roles.json").read_bytes())


@lru_cache(maxsize=256)
def _roles(stored: bytes) -> tuple[Role, ...]:
    """What a file would now be refused for is let through: the game was dealt with it."""
    old = msgspec.json.decode(stored)
    written = Node.of({each["id"]: _role(each) for each in old}, "a stored game")
    library = Library((), Problems(), written)
    new = {role.id: role for role in library.gather(library.entries)}
    return tuple(_with_its_words(new[each["id"]], each) for each in old)


def _with_its_words(role: Role, old: Any) -> Role:
    abilities = tuple(
        replace(new, verb=was.get("verb", ""), aliases=tuple(was.get("aliases", ())))
        for new, was in zip(role.abilities, old.get("abilities", ()), strict=True)
    )
    words = {"is_custom": False} | {key: old[key] for key in _AS_STORED if key in old}
    return replace(role, abilities=abilities, **words)


def _role(old: Any) -> dict[str, Any]:
    abilities = [_ability(*each) for each in enumerate(old.get("abilities", ()))]
    return _written(old, "id", *_AS_STORED) | {"abilities": abilities}


def _ability(place: int, old: Any) -> dict[str, Any]:
    written = _written(old, "verb", "aliases", "on_death_of", "targets")
    if "verb" in old:  # a stand-in, since its own may have become one of the bot's commands
        written |= {"verb": f"verb{place}", "targets": old.get("targets", 1)}
    if whose := old.get("on_death_of"):
        written["when"] = [{"died": whose} if each == "died" else each for each in old["when"]]
    return written | {"do": [_effect(each) for each in old["do"]]}


def _effect(old: Any) -> dict[str, Any]:
    return {old["name"]: old.get("argument") or True} | _written(old, "name", "argument")


def _written(old: Any, *but: str) -> dict[str, Any]:
    return {_KEYS.get(key, key): value for key, value in old.items() if key not in but}

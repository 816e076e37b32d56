"""A game stored in format 1, when roles were part of the program and not of its ruleset.

It is brought up to date as it is read, so that opening an old database rewrites no game.
"""

from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from wolfbot.engine.cards import RoleId
from wolfbot.engine.events import Deed
from wolfbot.engine.language.book import PACK_KILL, disguise_key, power_key
from wolfbot.engine.language.role import Role, Stock
from wolfbot.engine.state import State


class _Released(Struct):
    stock: Stock
    roles: tuple[Role, ...]


@cache
def _released() -> _Released:
    """A frozen copy, so that editing a role's file changes no old game."""
    path = Path(__file__).with_name("format1_roles.json")
    return msgspec.json.decode(path.read_bytes(), type=_Released)


def up_to_date(state: State) -> State:
    if state.ruleset.roles:
        return state
    ruleset = replace(state.ruleset, roles=_released().roles, stock=_released().stock)
    book = ruleset.book

    def with_verbs(deeds: tuple[Deed, ...]) -> tuple[Deed, ...]:
        return tuple(
            replace(deed, verb=(*book[deed.role].chosen, PACK_KILL)[0].verb) for deed in deeds
        )

    def key_of(role: RoleId) -> str:
        return disguise_key(role) if book[role].hides_once_from else power_key(role, 0)

    return replace(
        state,
        ruleset=ruleset,
        dealt=state.cards,
        had_foe=any(map(book.is_wolf, state.cards)),
        spent=tuple((seat, key_of(RoleId(role))) for seat, role in state.spent),
        orders=with_verbs(state.orders),
        questions=with_verbs(state.questions),
    )

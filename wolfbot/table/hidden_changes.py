"""What a front may know of seats that change, without looking at any card."""

from functools import lru_cache

from wolfbot.engine.cards import Card
from wolfbot.engine.language.book import RoleBook
from wolfbot.table.rooms import room_by_card
from wolfbot.table.table import Table


def chances_of_a_secret_exit(table: Table) -> int:
    """How often someone may have left a team's chat, unknown to the village."""
    if (game := table.game) is None:
        return 0
    state, rules = game.state, game.state.ruleset.rules
    deaths = 0 if rules.reveal_lynched == rules.reveal_killed == "role" else len(state.graves)
    phases = state.turn if _can_leave_a_chat_alive(state.book) else 0
    return len(game.handovers) + deaths + phases


def has_had_a_handover(table: Table) -> bool:
    return table.game is not None and bool(table.game.handovers)


@lru_cache(maxsize=64)  # IRC asks before each line that it sends
def _can_leave_a_chat_alive(book: RoleBook) -> bool:
    chats = {role: room_by_card(book, Card(role)) for role in book.roles if not book[role].trait}
    used = set(chats.values()) - {""}
    roles = book.roles.values()
    return (
        None in used
        or any(role.joins or role.turns_at_will for role in roles)
        or any(used - {chats[new]} for role in roles for new in role.turns_into(others=True))
        or any(
            (used if role.trait else {chats[role.id]}) - {"", chats[new]}
            for role in roles
            for new in role.turns_into()
        )
    )

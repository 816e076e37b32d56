"""What a front may know of seats that change, without looking at any card."""

from wolfbot.engine.language.book import RoleBook
from wolfbot.table.table import Table


def chances_of_a_secret_exit(table: Table) -> int:
    """How often someone may have left the pack in this game, with the village unable to tell."""
    if (game := table.game) is None:
        return 0
    state, rules = game.state, game.state.ruleset.rules
    deaths = 0 if rules.reveal_lynched == rules.reveal_killed == "role" else len(state.graves)
    phases = state.turn if _can_turn_a_wolf(state.book) else 0
    return len(game.handovers) + deaths + phases


def has_had_a_handover(table: Table) -> bool:
    return table.game is not None and bool(table.game.handovers)


def _can_turn_a_wolf(book: RoleBook) -> bool:
    made = [new for role in book.roles.values() for new in role.turns_into(others=True)]
    made += [new for wolf in book.wolf_roles for new in book[wolf].turns_into()]
    return not book.wolf_roles.issuperset(made)

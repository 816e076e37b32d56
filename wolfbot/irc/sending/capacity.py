"""How many players a connection carries at once. docs/measurements.md has the measurement."""

from collections.abc import Iterable

from wolfbot.irc.sending.throttle import Throttle
from wolfbot.table.person import HOME
from wolfbot.table.table import Table

PLAYERS_PER_LINE_A_SECOND = 16


def has_room_for(players: int, tables: Iterable[Table], throttle: Throttle, most: int) -> bool:
    """`most` is the config's limit, or 0 to go by the throttle. One game may always start."""
    playing = sum(len(table.seats_of(HOME).people()) for table in tables if table.is_playing)
    limit = most or PLAYERS_PER_LINE_A_SECOND / throttle.line_cost
    return not playing or playing + players <= limit

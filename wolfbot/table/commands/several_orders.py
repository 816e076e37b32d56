"""A night's orders in one line, such as `kill bob, block ann`.

Each line restarts its writer's idle time, so a card that needed more lines than others would show.
"""

import re
from dataclasses import replace

from wolfbot.commands import Command, parse
from wolfbot.engine.phases.legality import power_called
from wolfbot.table.commands.intent import intent_at
from wolfbot.table.commands.request import Request


def several_orders(request: Request) -> list[Request]:
    """Empty unless each piece is another of his abilities, a first `yes` or a last `done`."""
    table, whole = request.table, request.command
    game, seat = table.game, table.seats.seat_of(request.person.id)
    if game is None or seat is None or not table.is_night or request.in_channel:
        return []
    vocabulary, prefixes = table.narrator.theme.vocabulary, [table.settings.prefix, "!"]
    pieces = [parse(text, vocabulary, prefixes) for text in re.split(r" *[,;] *", whole.text)]
    pieces = [replace(each, marked=whole.marked) for each in pieces]

    def is_an_order(piece: Command) -> bool:
        is_his = any(power_called(game.state, seat, word) for word in (piece.name, piece.word))
        is_in_place = piece is {"yes": pieces[0], "done": pieces[-1]}.get(piece.name)
        is_meant = piece.spec is not None and intent_at(table).is_command(piece)
        return is_meant and (is_his or (is_in_place and not piece.args))

    are_several = 1 < len(pieces) == len({each.name for each in pieces})
    if are_several and all(map(is_an_order, pieces)):
        return [replace(request, command=each) for each in pieces]
    return []

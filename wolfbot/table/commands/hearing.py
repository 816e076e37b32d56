"""Hearing the players' talk, in the channel and in the pack's chat. Only its acts are kept."""

from wolfbot.engine.moves import Say
from wolfbot.table.flow import game_flow
from wolfbot.table.person import Person
from wolfbot.table.reader import reader_at
from wolfbot.table.table import Table

MOST_HEARD = 100  # lines of one player in one phase, since each is stored


def hear_talk(table: Table, person: Person, text: str, to_pack: bool) -> bool:
    """Returns whether anything was understood."""
    game, seat = table.game, table.seat_of(person.id)
    if game is None or seat is None or seat not in game.state.alive:
        return False
    if game.state.phase == "night" and not to_pack:
        return False
    moves = (entry.move for entry in table.log if entry.turn == game.state.turn)
    if sum(isinstance(move, Say) and move.seat == seat for move in moves) >= MOST_HEARD:
        return False
    if acts := reader_at(table).talk(text, seat):
        game_flow.play(table, game, Say(seat, acts, to_pack))
    return bool(acts)

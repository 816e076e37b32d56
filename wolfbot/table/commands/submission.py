"""Moves that a front makes for a person, with no words to read."""

from wolfbot.engine.cards import NOT_WOLF, WOLF
from wolfbot.engine.moves import ABSTAIN, PEACE, Answer, Claim, Done, Pass, Retract, Use, Vote
from wolfbot.table.flow import game_flow, nudges
from wolfbot.table.person import Person
from wolfbot.table.table import Table

Submitted = Use | Answer | Pass | Done | Vote | Retract | Claim  # talk is heard as text


def play(table: Table, person: Person, move: Submitted) -> None:
    """The engine answers a move that is against the rules."""
    game = table.game
    assert game
    if not isinstance(move, Submitted) or table.seats.seat_of(person.id) != move.seat:
        raise ValueError("that is no move for this person's seat")
    if not set(_seats_named(move)) <= set(range(len(game.chairs))):
        raise ValueError("the move names a seat that the table does not have")
    if isinstance(move, Claim):
        known = {None, WOLF, NOT_WOLF, *table.narrator.theme.book.roles}
        if not {move.role, *(report.seen for report in move.reports)} <= known:
            raise ValueError("the claim names a role that does not exist")
    nudges.note_speaker(table, person)
    game_flow.play(table, game, move)


def _seats_named(move: Submitted) -> list[object]:
    match move:
        case Use():
            return list(move.targets)
        case Vote() if move.choice not in (ABSTAIN, PEACE):
            return [move.choice]
        case Claim():
            return [report.target for report in move.reports]
    return []

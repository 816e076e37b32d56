"""Telling a player his card again, with what he has learnt since."""

from wolfbot.engine.cards import Seat
from wolfbot.engine.events import Chosen, Gained
from wolfbot.engine.view import View, view
from wolfbot.narration.narrator import Narrator
from wolfbot.table.commands.request import Request
from wolfbot.table.flow import nudges
from wolfbot.table.notice import CARD_AGAIN
from wolfbot.table.person import Person
from wolfbot.table.refusal import Cannot
from wolfbot.table.stored_state import Game
from wolfbot.table.table import Table
from wolfbot.table.words import Words, join, narrate, say, series


def role(request: Request) -> None:
    game, seat = request.running_game(), request.table.seats.seat_of(request.person.id)
    if seat is None:
        raise Cannot("not_playing")
    awaited = nudges.what_is_awaited(request.table, request.person)
    request.reply_about_game(*_card_and_findings(request.table, game, seat), awaited, private=True)


def send_again(table: Table, person: Person) -> None:
    """For someone who is back. Lines that were sent as his connection broke may have been lost."""
    if (game := table.game) and (seat := table.seats.seat_of(person.id)) is not None:
        sentences = [*_card_and_findings(table, game, seat), nudges.what_is_awaited(table, person)]
        more = {"event": "role", "topic": CARD_AGAIN, "game": game.number, "starts_clock": True}
        table.emit(join(*sentences), person.id, "card", **more)
        nudges.allow_time_to_move(table, game)


def _card_and_findings(table: Table, game: Game, seat: Seat) -> list[Words]:
    narrator, seen = table.narrator, view(game.state, seat)
    learnt = (each for each in seen.learnt if not isinstance(each, Gained))
    statuses = (Gained((seat,), status) for status in seen.statuses)
    choices = (deed.told_as(Chosen) for deed in (*seen.aims, *seen.orders))
    return [
        *map(narrate, (seen.card_now, *statuses, *learnt, *choices)),
        _used_up(narrator, seen),
        *(
            say("status.uses_left", verb=narrator.theme.word_for(power.verb), count=left)
            for power, left in seen.uses_left
            if power.ability.most_uses > 1
        ),
        "" if seat in seen.public.alive else say("status.you_are_dead"),
    ]


def _used_up(narrator: Narrator, seen: View) -> Words:
    if not seen.spent:
        return ""
    if len(seen.public.ruleset.book.chosen(seen.card)) == 1:
        return say("status.spent")
    verbs = (narrator.theme.word_for(power.verb) for power in seen.spent)
    return say("status.spent_some", verbs=series(verbs))

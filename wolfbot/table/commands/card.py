"""Telling a player his card again, with what he has learnt since."""

from msgspec.structs import astuple

from wolfbot.engine.cards import Card, Holding, Seat
from wolfbot.engine.events import (
    Became,
    Chosen,
    Dealt,
    Event,
    Learnt,
    PackChanged,
)
from wolfbot.engine.state import State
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
    narrator = table.narrator
    seen = view(game.state, seat)
    own = [event for entry in table.log for event in entry.events if seat in (event.to or ())]
    return [
        narrate(_card_now(own, seen)),
        *(narrate(event) for event in own if isinstance(event, Learnt)),
        *map(narrate, _standing_aim(game.state, seat, own)),
        *(narrate(Chosen((seat,), *astuple(deed)[1:])) for deed in seen.orders),
        _used_up(narrator, seen),
        *_uses_left(narrator, game.state, seat),
        "" if seat in seen.public.alive else say("status.you_are_dead"),
    ]


def _card_now(own: list[Event], seen: View) -> Dealt:
    """His latest card, with those on it who are alive and, as far as he was told, unchanged."""
    last, told = [(i, e) for i, e in enumerate(own) if isinstance(e, Dealt | Became)][-1]
    pack = {each.player: each for each in told.pack}
    for change in (event for event in own[last:] if isinstance(event, PackChanged)):
        pack.pop(change.player, None)
        if change.role:
            pack[change.player] = Holding(change.player, Card(change.role))
    alive = seen.public.alive
    return Dealt(
        told.to,
        told.card,
        tuple(pack[seat] for seat in alive if seat in pack),
        told.siblings,
        tuple(seat for seat in told.wolves if seat in alive),
        tuple(each for each in told.known if each.player in alive),
    )


def _uses_left(narrator: Narrator, state: State, seat: Seat) -> list[Words]:
    powers = state.book.chosen(state.cards[seat]) if seat in state.alive else ()
    return [
        say("status.uses_left", verb=narrator.theme.word_for(power.verb), count=left)
        for power in powers
        if (left := state.uses_left(seat, power)) and left < power.ability.uses
    ]


def _standing_aim(state: State, seat: Seat, own: list[Event]) -> list[Chosen]:
    """The choice that marked a player, while he lives."""
    marked = [mark for holder, mark in state.marks if holder == seat and mark in state.alive]
    return [event for event in own if isinstance(event, Chosen) and event.target in marked][-1:]


def _used_up(narrator: Narrator, seen: View) -> Words:
    if not seen.spent:
        return ""
    if len(seen.public.ruleset.book.chosen(seen.card)) == 1:
        return say("status.spent")
    verbs = (narrator.theme.word_for(power.verb) for power in seen.spent)
    return say("status.spent_some", verbs=series(verbs))

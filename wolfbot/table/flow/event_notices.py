"""A move's events as notices: who gets each, how urgent it is, and when it goes stale."""

from collections.abc import Sequence
from typing import Any

from wolfbot.engine import events as ev
from wolfbot.engine.phases.legality import awaited
from wolfbot.narration.times import minutes
from wolfbot.table.flow.days import DayCount
from wolfbot.table.flow.retelling import retell_ending
from wolfbot.table.flow.vote_lines import announce_final_votes
from wolfbot.table.notice import Kind
from wolfbot.table.rooms import team_room
from wolfbot.table.stored_state import Game
from wolfbot.table.table import Table
from wolfbot.table.words import Words, join, narrate, say

LATE_VOTES = 3.0

_OPEN_A_PHASE = (ev.NightFell, ev.DayBegan)
_GATHERED = (ev.Voted, ev.Sealed, ev.Retracted, ev.Heard)
_FOR_THE_LIVING = (ev.Remarked, ev.Claimed, *_OPEN_A_PHASE)
_ANSWERS = (
    ev.Cast,
    ev.Guessed,
    ev.Asked,
    ev.Chosen,
    ev.Dropped,
    ev.Passed,
    ev.Finished,
    ev.Withdrawn,
    ev.Refused,
)
_PASSING = (ev.Prompted, ev.Asked, ev.PackChose, ev.PackWithdrew, ev.Voided, ev.Remarked)


def tell(table: Table, game: Game, events: Sequence[ev.Event]) -> None:
    is_ending = any(isinstance(event, ev.Unveiled) for event in events)
    is_followed = not table.seats.is_hurried
    worded = (
        retell_ending(game, events, table.log)
        if is_ending
        else ((event, narrate(event)) for event in events)
    )
    for event, words in worded:
        if isinstance(event, DayCount):
            table.emit(words, event="day_recounted")
        elif is_followed or not isinstance(event, _FOR_THE_LIVING):
            if is_followed and isinstance(event, ev.Voted | ev.Sealed | ev.Retracted):
                game.new_voters = [*dict.fromkeys([*game.new_voters, event.player])]
                table.record.expect_news(table.now)
            if is_followed and event is next(filter(_closes_the_vote, events), None):
                announce_final_votes(table)
            _tell_event(table, game, event, words, cause=events[0])


def _closes_the_vote(event: ev.Event) -> bool:
    if isinstance(event, ev.NoLynch | ev.Ended):
        return event.why in ("abstained", "undecided", "true_peace", "false_peace")
    return isinstance(event, ev.Verdict) or (isinstance(event, ev.Tied) and not event.by_lot)


def _starts_the_clock(event: ev.Event) -> bool:
    match event:
        case ev.Verdict():
            return event.pause
        case ev.Tied():
            return not event.by_lot
    return isinstance(event, (*_OPEN_A_PHASE, ev.LastMove))


def _asks_for_several_orders(game: Game, event: ev.Event) -> bool:
    is_a_call = isinstance(event, ev.Dealt | ev.Prompted) and game.state.phase == "night"
    return is_a_call and any(awaited(game.state, seat)[1:] for seat in event.to or ())


def _tell_event(table: Table, game: Game, event: ev.Event, words: Words, cause: ev.Event) -> None:
    more: dict[str, Any] = {"event": event.kind()}
    if isinstance(event, _GATHERED):
        more["extra"] = "each_move"
    if isinstance(event, _PASSING):
        more |= table.this_phase()
    if _starts_the_clock(event):
        words = join(words, say("table.clock", time=minutes(game.phase_length)))
        more["starts_clock"] = True

    if _asks_for_several_orders(game, event):
        words = join(words, say("typing.one_line"))

    kind: Kind = "narration" if event.to is ev.EVERYONE else "prompt"
    match event:
        case ev.Dealt():
            kind, more["starts_clock"], more["game"] = "card", True, game.number
        case ev.Prompted():
            more["starts_clock"] = True
        case ev.PackChose():
            kind, more["topic"] = "secret", "pack"
            more["room"] = team_room(game.state, event.player)
        case ev.PackWithdrew():
            kind = "secret"
        case ev.Claimed():
            kind, more["topic"] = "talk", f"claim {event.player}"
            is_overheard = isinstance(cause, ev.Heard) and (event.role or event.reports)
            words = join(words, say("typing.misheard") if is_overheard else "")
        case ev.Remarked():
            kind, more["room"] = "chat", team_room(game.state, event.player) if event.to else None
        case ev.Refused(reason="verdict_final" | "only_by_day") if _has_just_begun(table, game):
            # A rush of votes overshoots the verdict, and their answers must not hold up the night.
            kind = "aside"
            more |= table.this_phase()
        case _ if isinstance(event, _ANSWERS):
            kind = "answer"

    if event.to is ev.EVERYONE:
        table.emit(words, None, kind, **more)
    for seat in event.to or ():
        if person := game.chairs[seat].person:
            table.emit(words, person.id, kind, **more)
    if isinstance(event, ev.Announced) and table.seats.people():
        table.emit(say("table.look_in_private"), event="hint", extra="hint")


def _has_just_begun(table: Table, game: Game) -> bool:
    return not game.is_dealing and (game.began is None or table.now - game.began < LATE_VOTES)

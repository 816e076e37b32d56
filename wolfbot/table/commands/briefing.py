"""Telling a substitute what his seat knows: the events that were addressed to it, and no more."""

from dataclasses import replace

from wolfbot.engine import events as ev
from wolfbot.engine.cards import Seat
from wolfbot.table.commands import inquiries
from wolfbot.table.commands.request import Request
from wolfbot.table.flow.nudges import what_is_awaited
from wolfbot.table.table import Table
from wolfbot.table.words import Words, join, narrate, say

MOST_CHOICES = 6  # told of one phase, however often minds were changed in it

_QUESTIONS = (ev.Prompted, ev.Asked, ev.Dropped)  # what is still open is asked afresh
_CHOICES = (ev.Chosen, ev.Passed, ev.Finished, ev.Withdrawn, ev.PackChose, ev.PackWithdrew)


def brief(request: Request, seat: Seat) -> None:
    table = request.table
    card, *history = (
        join(heading, *map(narrate, _without_early_choices(events)))
        for heading, events in _by_phase(table, seat)
        if events
    )
    inquiries.status(replace(request, in_channel=False))
    to, game = request.person.id, table.game_number
    table.emit(card, to, "card", event="briefing", game=game)
    for text in history:
        table.emit(text, to, "secret", event="history", game=game)
    awaited = what_is_awaited(table, request.person)
    table.emit(awaited, to, "secret", event="briefing", **table.this_phase())


def _by_phase(table: Table, seat: Seat) -> list[tuple[Words, list[ev.Event]]]:
    """The seat's private events in each phase, under a heading. The deal comes first."""
    phases: list[tuple[Words, list[ev.Event]]] = [(say("swap.welcome"), [])]
    for event in table.events():
        if isinstance(event, ev.NightFell):
            phases.append((say("swap.night", number=event.night), []))
        elif isinstance(event, ev.DayBegan):
            phases.append((say("swap.day", number=event.day), []))
        elif seat in (event.to or ()) and not isinstance(event, (*_QUESTIONS, ev.Remarked)):
            phases[-1][1].append(event)
    return phases


def _without_early_choices(events: list[ev.Event]) -> list[ev.Event]:
    choices = [index for index, event in enumerate(events) if isinstance(event, _CHOICES)]
    early = set(choices[:-MOST_CHOICES])
    return [event for index, event in enumerate(events) if index not in early]

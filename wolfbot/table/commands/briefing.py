"""Telling a substitute what his seat knows: the events that were addressed to it, and no more."""

from dataclasses import replace

from wolfbot.engine import events as ev
from wolfbot.engine.cards import Seat
from wolfbot.table.commands import inquiries
from wolfbot.table.commands.request import Request


def brief(request: Request, seat: Seat) -> None:
    table, narrator = request.table, request.table.narrator
    paragraphs = [[narrator.say("swap.welcome")]]
    for event in (event for entry in table.log for event in entry.events):
        if isinstance(event, ev.NightFell):
            paragraphs.append([narrator.say("swap.night", number=event.night)])
        elif isinstance(event, ev.DayBegan):
            paragraphs.append([narrator.say("swap.day", number=event.day)])
        elif seat in (event.to or ()) and not isinstance(event, ev.Prompted | ev.Asked):
            paragraphs[-1].append(narrator.tell(event))
    card, *history = (" ".join(sentences) for sentences in paragraphs if len(sentences) > 1)

    inquiries.status(replace(request, in_channel=False))
    to, game = request.person.id, table.game_number
    table.emit(card, to, "card", event="briefing", game=game, stands_alone=True)
    for text in history:
        table.emit(text, to, "secret", event="briefing", game=game)
    awaited = inquiries.what_is_awaited(request)
    table.emit(awaited, to, "secret", event="briefing", stands_alone=True, **table.this_phase())

"""Leaving a seat, the queue or the spectators."""

from wolfbot.table.commands import spectate
from wolfbot.table.commands.intent import intent_at
from wolfbot.table.commands.request import Request
from wolfbot.table.flow import outsiders, presence
from wolfbot.table.refusal import Cannot
from wolfbot.table.words import say

QUESTION_LASTS = 30


def leave(request: Request) -> None:
    """`!q 12` may be meant for a quote bot, so the player is asked before he loses his seat."""
    table, command = request.table, request.command
    is_terse = len(command.word) == 1 and bool(command.args)
    if not is_terse and intent_at(table).asked_by(request.word()) not in ("number", "name"):
        _leave_now(request)
    elif table.seats.seat_of(request.person.id) is not None:
        table.courtesies.asked_to_leave[request.person.id] = table.now + QUESTION_LASTS
        raise Cannot("really_leave")
    elif not request.in_channel:
        _leave_now(request)


def answer(request: Request) -> bool:
    """Takes a `yes` or a `no` to that question. Any other line to the bot drops it."""
    table, command = request.table, request.command
    until = table.courtesies.asked_to_leave.pop(request.person.id, None)
    if until is None or table.now > until or not command.is_plain_answer or command.args:
        return False
    if command.name == "yes":
        _leave_now(request)
    else:
        request.reply(say("typing.staying"), private=True)
    return True


def _leave_now(request: Request) -> None:
    table = request.table
    seat = table.seats.seat_of(request.person.id)
    if outsiders.dequeue(table, request.person):
        request.reply(say("queue.left"), private=True)
    elif seat is not None:
        presence.remove(table, [seat], "left")
    elif not spectate.stop_watching(request):
        raise Cannot("not_playing" if table.game else "not_joined")

"""`!q 12` may be meant for a quote bot, so the player is asked before he loses his seat."""

from wolfbot.table.commands import lobby
from wolfbot.table.commands.intent import intent_at
from wolfbot.table.commands.request import Request
from wolfbot.table.refusal import Cannot

QUESTION_LASTS = 30


def leave(request: Request) -> None:
    table, command = request.table, request.command
    is_terse = len(command.word) == 1 and bool(command.args)
    if not is_terse and intent_at(table).asked_by(request.word()) not in ("number", "name"):
        lobby.leave(request)
    elif table.seat_of(request.person.id) is not None:
        table.asked_to_leave[request.person.id] = table.now + QUESTION_LASTS
        raise Cannot("really_leave")
    elif not request.in_channel:
        lobby.leave(request)


def answer(request: Request) -> bool:
    """Takes a `yes` or a `no` to that question. Any other line to the bot drops it."""
    table, command = request.table, request.command
    until = table.asked_to_leave.pop(request.person.id, None)
    if until is None or table.now > until or not command.is_plain_answer or command.args:
        return False
    if command.name == "yes":
        lobby.leave(request)
    else:
        request.reply(table.narrator.say("typing.staying"), private=True)
    return True

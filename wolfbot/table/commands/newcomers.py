"""Someone who says "join" or "how does this work" in the channel is told what to type."""

import string

from wolfbot.reading.names import fold
from wolfbot.table.commands.plain_questions import clauses_of, is_question
from wolfbot.table.commands.request import Request
from wolfbot.table.words import say

REMEMBERED = 600.0  # seconds in which nobody is told the same thing twice
MOST_TOLD = 10  # in that time, however many ask
_LONGEST_GREETING = 2  # words beside the question; with more, it is about something else


def welcome(request: Request) -> None:
    table, person = request.table, request.person
    is_seated = table.seats.seat_of(person.id) is not None
    topic = _topic(request)
    if topic is None or (is_seated and (table.game or topic == "join")):
        return
    told = {key: at for key, at in table.courtesies.welcomed.items() if table.now - at < REMEMBERED}
    if (person.id, topic) in told or len(told) >= MOST_TOLD:
        return
    table.courtesies.welcomed = told | {(person.id, topic): table.now}
    # The channel hears it once, and never in the middle of a game.
    is_private = table.is_playing or any(topic == earlier for _, earlier in told)
    request.reply(say(f"newcomer.{topic}"), private=is_private)


def _topic(request: Request) -> str | None:
    table, clauses = request.table, clauses_of(request.command.text)
    if request.command.text.startswith(tuple(string.punctuation)):  # it is for another bot
        return None
    for topic in ("join", "rules"):
        rest = [each for each in clauses if not is_question(each, topic, table.narrator.theme)]
        if len(rest) < len(clauses) and len(" ".join(rest).split()) <= _LONGEST_GREETING:
            return None if _is_put_to_someone(request) else topic
    return None


def _is_put_to_someone(request: Request) -> bool:
    typed = request.command.text.split()
    if len(typed) > 1 and typed[0].endswith(":"):  # he may have left, or be behind a bridge
        return True
    words = {fold(word.strip("@:,?!.")) for word in typed}
    others = (each for each in request.table.fronts.onlookers() if each.id != request.person.id)
    return len(clauses_of(request.command.text)) > 1 and any(fold(p.nick) in words for p in others)

"""Lines that are no commands: public talk, the teams' and the dead's, and what nobody hears."""

from collections.abc import Set
from dataclasses import replace

from wolfbot.commands import resembled
from wolfbot.engine.language.book import SUSPICION
from wolfbot.engine.phases.legality import power_called
from wolfbot.engine.view import view
from wolfbot.reading.arguments import adds_nothing
from wolfbot.table import guests, rooms
from wolfbot.table.commands import admin, other_bots
from wolfbot.table.commands.hearing import hear_talk
from wolfbot.table.commands.intent import intent_at
from wolfbot.table.commands.moves import make_move
from wolfbot.table.commands.request import Request
from wolfbot.table.flow import sanctions
from wolfbot.table.flow.nudges import what_is_awaited
from wolfbot.table.notice import DEAD, Room
from wolfbot.table.person import HOME, Person
from wolfbot.table.reader import names_at, reader_at
from wolfbot.table.refusal import Cannot
from wolfbot.table.table import Table
from wolfbot.table.words import say, team_name
from wolfbot.text import shorten

_ROOMS_WITH_A_TAG = ("wolves", DEAD)  # in every theme
_SHORTEST_TYPO = 5  # in a chat, `what` is no slip for `wait`


def is_talk(request: Request) -> bool:
    """Of a private line. It needs no `!`, yet "leave bob alone" must not end anyone's game."""
    command, spec, room = request.command, request.command.spec, _room_of(request)
    if command.marked:
        return False
    if spec and spec.name in ("yes", "no") and has_computer_packmate(request):
        return not _has_question(request)
    if spec and room:
        if spec.name in ("yes", "no") and not _has_question(request):
            return True
        # `wait` and `remove bob` are everyday words between wolves.
        is_phrase = spec.group == "lobby" and spec.name != "notify" and request.word().isalpha()
        is_not_his = spec.group == "admin" and not request.is_admin
        if is_phrase or is_not_his or spec.name in ("wait", "start", "again"):
            return True
    elif spec and request.is_admin and (spec.takes_reason or admin.reads_on(request)):
        return False
    return not intent_at(request.table).is_command(command)


def has_listeners(request: Request) -> bool:
    return _room_of(request) is not None


def take_talk(request: Request) -> None:
    """Passes it on, and says what to type if it looks like a try at a command."""
    table, command, room = request.table, request.command, _room_of(request)
    if suspects := _suspects_of_the_dead(request):
        for name in suspects:
            make_move(replace(request, command=replace(command, args=(name,))))
        return
    is_heard = room is not None
    if room:
        relay(table, request.person, command.text, room, heard_by=set())
    elif has_computer_packmate(request):
        is_heard = hear_talk(table, request.person, command.text, to_pack=True)

    if not command.spec and not (is_heard and command.args):
        other_bots.refuse_if_missing(command.word)
    awaited = what_is_awaited(table, request.person)
    if meant := _mistyped(request, room):
        raise Cannot("typo", word=shorten(command.word), command=meant)
    if room not in (None, DEAD) and command.is_plain_answer and not command.args:
        make_move(request)  # it may be meant for a question that has lapsed, so it is answered too
    elif not is_heard and has_computer_packmate(request) and not _is_own_verb(request):
        raise Cannot("not_a_plan", hint=awaited)
    elif is_heard and not room and command.name == "yes" and awaited:
        request.reply(awaited, private=True)  # agreeing on a victim does not choose him
    elif command.spec:
        if not is_heard or (awaited and _is_own_verb(request)):
            raise Cannot("only_talk", command=command.word, hint=awaited)
    elif not is_heard and awaited and names_at(table).exact(command.text) is not None:
        raise Cannot("only_a_name", hint=awaited)
    elif not is_heard:
        is_chatty = table.game and (len(command.args) > 1 or command.text.endswith("?"))
        is_dead = request.person.id in table.seats.room_members(DEAD)  # he was invited to talk
        raise Cannot("unheard" if is_chatty or is_dead else "unknown", hint=awaited)


def with_action(text: str, via: str) -> str:
    """An IRC client does this itself."""
    return f"* {text[4:]}" if via != HOME and text.startswith("/me ") else text


def is_silenced(table: Table, person: Person, via: str) -> bool:
    """In a game IRC keeps its own people quiet, but nothing else would do that on a page."""
    return via != HOME and table.is_playing and person.id not in table.seats.speakers()


def say_aloud(request: Request) -> None:
    """Lets the other fronts read a public line."""
    table, person, said = request.table, request.person, request.command.text
    if not said:
        return
    listeners: list[str | None] = [None]
    if request.via == HOME:
        listeners = [each.id for each in guests.readers(table)]
    elif person.id not in (each.id for each in guests.company(table)) or _is_banned(table, person):
        listeners = []
        request.reply(say("guests.unseated"), private=True)
    fields = {"name": person.nick, "text": said}
    words = say("table.chat_all", **fields)
    for to in listeners:
        table.emit(words, to, "chat", event="said", fields=fields, extra="aloud", asker=person.id)


def relay(table: Table, person: Person, said: str, room: Room, heard_by: Set[str]) -> None:
    assert table.game
    if person.is_guest and (table.seats.seat_of(person.id) is None or _is_banned(table, person)):
        raise Cannot("only_watching")
    key = f"table.chat_{room}" if room in _ROOMS_WITH_A_TAG else "table.chat_team"
    fields = {"name": person.nick, "text": said}
    text = say(key, team="" if room == DEAD else team_name(room), **fields)
    more = {"event": "chat", "room": room, "game": table.game.number, "asker": person.id}
    for listener in sorted(table.seats.room_members(room) - {person.id}):
        if listener not in heard_by:
            table.emit(text, listener, "chat", fields=fields, **more)
        elif table.fronts.show(listener):
            table.emit(text, listener, "chat", fields=fields, extra="echo", **more)
    if room != DEAD:
        hear_talk(table, person, said, to_pack=True)


def _suspects_of_the_dead(request: Request) -> list[str]:
    """`suspect ann and bob` is one move for each."""
    table, command = request.table, request.command
    if command.name != SUSPICION.verb or request.person.id not in table.seats.room_members(DEAD):
        return []
    names = [word for word in command.args if not adds_nothing(reader_at(table), [word], "and")]
    return names if all(names_at(table).exact(name) is not None for name in names) else []


def _is_banned(table: Table, person: Person) -> bool:
    """A ban takes only a living seat."""
    return not table.seats.is_living(person.id) and sanctions.is_banned(table, person)


def _mistyped(request: Request, room: Room | None) -> str | None:
    """The command that `stauts` or `kil bob` was meant to be."""
    table, command = request.table, request.command
    if command.args:
        is_terse = len(command.args) == 1 and names_at(table).exact(request.word()) is not None
    else:
        is_terse = len(command.word) >= _SHORTEST_TYPO
    if command.spec or not (is_terse or (room is None and len(command.args) < 2)):
        return None
    words = table.narrator.theme.vocabulary
    moves = {word: spec for word, spec in words.items() if spec.group in ("day", "ability")}
    is_aimed = is_terse and bool(command.args)  # so `se bob` is a slip for `see`, not for `set`
    return (resembled(command.word, moves) if is_aimed else None) or resembled(command.word, words)


def _room_of(request: Request) -> Room | None:
    """The chat in which someone else would hear this person."""
    seats = request.table.seats
    room = seats.room_of(request.person.id)
    return room if room and len(seats.room_members(room)) > 1 else None


def has_computer_packmate(request: Request) -> bool:
    game, room = request.table.game, request.table.seats.room_of(request.person.id)
    if game is None or room is None or room == DEAD:
        return False
    return any(game.chairs[seat].person is None for seat in rooms.seats_in(game.state, room))


def _is_own_verb(request: Request) -> bool:
    game, seat = request.running_game(), request.table.seats.seat_of(request.person.id)
    return seat is not None and power_called(game.state, seat, request.command.name) is not None


def _has_question(request: Request) -> bool:
    game, seat = request.running_game(), request.table.seats.seat_of(request.person.id)
    return seat is not None and bool(view(game.state, seat).questions)

"""The wolves' chat and the dead's, and telling their talk from commands."""

from collections.abc import Set

from wolfbot.commands import resembled
from wolfbot.engine.view import view
from wolfbot.table.commands.hearing import hear_talk
from wolfbot.table.commands.request import Request
from wolfbot.table.line import Room
from wolfbot.table.person import Person
from wolfbot.table.reader import names_at
from wolfbot.table.table import Table

_ROOMS: tuple[Room, ...] = ("wolves", "dead")


def room_of(request: Request) -> Room | None:
    """The chat in which someone else would hear this person."""
    for room in _ROOMS:
        members = request.table.room_members(room)
        if request.person.id in members and len(members) > 1:
            return room
    return None


def is_talk(request: Request) -> bool:
    """In private a command needs no `!`, yet "leave bob alone" must not end anyone's game."""
    command, game = request.command, request.table.game
    seat = request.table.seat_of(request.person.id)
    if command.marked or game is None:
        return False
    if seat is None:  # a spectator
        return command.spec is None or command.has_chatter or command.name in ("yes", "no")
    seen = view(game.state, seat)
    owned = game.state.book.chosen(seen.card) if seat in seen.public.alive else ()
    verbs = {power.verb for power in owned}
    if command.spec is None:
        meant = resembled(command.word, request.table.narrator.theme.vocabulary)
        aimed = names_at(request.table).exact(request.word()) is not None
        return not (meant in verbs and aimed)
    if command.name in ("yes", "no"):
        return not seen.questions or (command.has_chatter and not command.is_plain_answer)
    return command.has_chatter and not (verbs and command.name in (*verbs, "pass"))


def relay(table: Table, person: Person, said: str, room: Room, heard_by: Set[str]) -> None:
    assert table.game
    text = table.narrator.say(f"table.chat_{room}", name=person.nick, text=said)
    for listener in sorted(table.room_members(room) - {person.id} - heard_by):
        table.emit(
            text, listener, "chat", event="chat", room=room, game=table.game.number, asker=person.id
        )
    if room == "wolves":
        hear_talk(table, person, said, to_pack=True)

"""Watching a game from the dead's chat."""

from wolfbot.table.commands.request import Request
from wolfbot.table.flow import admission, outsiders
from wolfbot.table.notice import DEAD
from wolfbot.table.person import may_be_same
from wolfbot.table.refusal import Cannot
from wolfbot.table.words import say


def spectate(request: Request) -> None:
    table, person = request.table, request.person
    if not table.settings.spectators:
        raise Cannot("no_spectators")
    game = request.running_game()
    if request.option("off"):
        if not stop_watching(request):
            raise Cannot("not_watching")
        return
    dead = table.seats.room_members(DEAD)
    if person.id in dead:
        raise Cannot("watching_already")
    if any(may_be_same(person, p) for p in table.seats.people().values() if p.id not in dead):
        raise Cannot("player_cannot_watch")
    admission.require_may_play(table, person)
    for listener in sorted(dead):
        text = say("spectate.arrived", name=person.nick)
        table.emit(text, listener, "chat", room=DEAD, game=game.number, asker=person.id)
    outsiders.spectator(game, person).is_watching = True
    request.reply(say("spectate.welcome"), private=True)


def stop_watching(request: Request) -> bool:
    """Returns whether he was watching."""
    game = request.table.game
    for each in game.spectators if game else ():
        if each.is_watching and each.person.id == request.person.id:
            each.is_watching = False
            request.reply(say("spectate.left"), private=True)
            return True
    return False

"""Watching a game from the dead's chat."""

from wolfbot.table.commands.request import Request
from wolfbot.table.flow import admission, outsiders
from wolfbot.table.masks import may_be_same
from wolfbot.table.refusal import Cannot


def spectate(request: Request) -> None:
    table, person, say = request.table, request.person, request.table.narrator.say
    if not table.settings.spectators:
        raise Cannot("no_spectators")
    game = request.running_game()
    if request.option("off"):
        if not stop_watching(request):
            raise Cannot("not_watching")
        return
    if person.id in table.room_members("dead"):
        raise Cannot("watching_already")
    if any(may_be_same(person, player) for player in table.living_people().values()):
        raise Cannot("player_cannot_watch")
    admission.require_may_play(table, person)
    for listener in sorted(table.room_members("dead")):
        text = say("spectate.arrived", name=person.nick)
        table.emit(text, listener, "chat", room="dead", game=game.number, asker=person.id)
    outsiders.spectator(game, person).is_watching = True
    request.reply(say("spectate.welcome"), private=True)


def stop_watching(request: Request) -> bool:
    """Returns whether he was watching."""
    game = request.table.game
    for each in game.spectators if game else ():
        if each.is_watching and each.person.id == request.person.id:
            each.is_watching = False
            request.reply(request.table.narrator.say("spectate.left"), private=True)
            return True
    return False

"""Asking to be called to a lobby, and calling others."""

from wolfbot.files.scalars import MAX_PLAYERS
from wolfbot.narration.times import minutes
from wolfbot.table.commands.request import Request
from wolfbot.table.flow import notifications
from wolfbot.table.refusal import Cannot
from wolfbot.table.words import say

# Alone, these show the setting in lykos, so they must not turn it off.
_ONLY_ASK = ("pingif", "pingme", "pingat", "pingpref")


def notify(request: Request) -> None:
    table, person, subscribers = request.table, request.person, request.table.store.subscribers
    masks = notifications.masks_to_call(person)
    known = set(subscribers.of(table.channel)).intersection(masks)
    players = _number(request)
    if known and not request.command.args and request.command.word in _ONLY_ASK:
        players = min(subscribers.of(table.channel)[mask] for mask in known)
    elif players is None:
        players = {"on": 1, "off": 0, None: 0 if known else 1}[request.option("on", "off")]
    for mask in known:
        subscribers.remove(table.channel, mask)
    if players:
        subscribers.add(table.channel, masks[0], players, person.nick)
    key = {0: "lobby.notify_off", 1: "lobby.notify_on"}.get(players, "lobby.notify_at")
    request.reply(say(key, channel=table.settings.name, count=players), private=True)


def ping(request: Request) -> None:
    table = request.table
    request.joined_lobby()
    if table.now < table.record.next_ping:
        raise Cannot("called_lately", time=minutes(table.record.next_ping - table.now))
    if not notifications.call(table, above=0):
        raise Cannot("nobody_to_call")


def _number(request: Request) -> int | None:
    """It may come after other words: `notify me at 8`."""
    for word in (each.rstrip(".,!+") for each in request.command.args):
        if word.lstrip("-")[:1].isdigit():
            if word not in map(str, range(MAX_PLAYERS + 1)):
                raise Cannot("notify_number", most=MAX_PLAYERS)
            return int(word)
    return None

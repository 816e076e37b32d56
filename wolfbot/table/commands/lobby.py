"""The commands with which players gather."""

import secrets

from wolfbot.narration.narrator import minutes
from wolfbot.table.commands.request import Request
from wolfbot.table.flow import game_flow, presence
from wolfbot.table.flow.lobby import (
    announce_newcomers,
    name_chair,
    outlook,
    seat_computers,
    size_range,
    unseat_computers,
)
from wolfbot.table.masks import is_banned, masks_of, own_mask
from wolfbot.table.records import Chair, Lobby
from wolfbot.table.refusal import Cannot
from wolfbot.table.table import Table

WAIT = 60
WAITS_EACH = 2


def join(request: Request) -> None:
    table, person, settings = request.table, request.person, request.table.settings
    _require_no_game(table)
    if table.seat_of(person.id) is not None:
        raise Cannot("joined_already")
    if all(other.id != person.id for other in table.onlookers()):
        raise Cannot("not_here", channel=settings.name)
    if is_banned(table.store, person):
        raise Cannot("banned")
    if settings.require_account and not person.account:
        raise Cannot("needs_account")
    ruleset = table.next_ruleset()
    if len(table.people()) >= (most := ruleset.sizes()[-1]):
        raise Cannot("full", ruleset=ruleset.name, most=most)

    lobby = table.record.lobby or Lobby([], table.now + settings.lobby_wait, 0)
    table.record.lobby = lobby
    unseat_computers(lobby, most - 1)
    lobby.chairs.append(Chair("", person))
    name_chair(lobby.chairs, lobby.chairs[-1], person.nick)
    lobby.newcomers.append(person.id)
    lobby.expires = table.now + settings.lobby_timeout
    table.expect_news()


def leave(request: Request) -> None:
    seat = request.table.seat_of(request.person.id)
    if seat is None:
        raise Cannot("not_playing" if request.table.game else "not_joined")
    presence.remove(request.table, [seat], "left")


def start(request: Request) -> None:
    table, lobby = request.table, joined_lobby(request)
    ruleset, count = table.next_ruleset(), len(lobby.chairs)
    if not table.can_moderate():
        raise Cannot("no_op")
    if count < (least := ruleset.sizes()[0]):
        hint = table.narrator.say("lobby.fill_hint") if table.settings.computers else ""
        raise Cannot("too_few", ruleset=ruleset.name, least=least, count=count, hint=hint)
    if ruleset.row_for(count) is None:
        raise Cannot("no_setup", ruleset=ruleset.name, count=count, sizes=size_range(ruleset))
    if table.now < lobby.start_from:
        raise Cannot("too_soon", time=minutes(lobby.start_from - table.now))
    game_flow.begin(table, lobby.chairs, ruleset, secrets.randbits(120))


def wait(request: Request) -> None:
    table, lobby = request.table, joined_lobby(request)
    if (seat := table.seat_of(request.person.id)) is not None:
        if lobby.chairs[seat].waits >= WAITS_EACH:
            raise Cannot("waited_enough")
        lobby.chairs[seat].waits += 1
    lobby.start_from = max(lobby.start_from, table.now) + WAIT
    lobby.expires = max(lobby.expires, table.now + table.settings.lobby_timeout)
    table.announce("lobby.waiting", time=minutes(lobby.start_from - table.now))


def fill(request: Request) -> None:
    table, lobby = request.table, joined_lobby(request)
    if not table.settings.computers:
        raise Cannot("no_computers")
    sizes = [size for size in table.next_ruleset().sizes() if size >= len(table.people())]
    by_default = [size for size in sizes if size >= len(lobby.chairs)] or sizes
    word = request.word().rstrip(".,!")
    is_number = word.isascii() and word.lstrip("-").isdigit()
    if not sizes or (is_number and word not in map(str, sizes)):
        sizes = sizes or table.next_ruleset().sizes()
        raise Cannot("fill_size", least=sizes[0], most=sizes[-1])
    wanted = int(word) if is_number else by_default[0]

    announce_newcomers(table, lobby, with_outlook=False)
    unseat_computers(lobby, wanted)
    seat_computers(lobby.chairs, wanted)
    computers = table.narrator.series(chair.name for chair in lobby.chairs if not chair.person)
    filled = table.narrator.say("lobby.filled", names=computers, count=wanted)
    table.emit(f"{filled} {outlook(table, lobby)}", event="filled", topic="fill", stands_alone=True)


def notify(request: Request) -> None:
    table, mask = request.table, own_mask(request.person)
    known = set(table.store.subscribers.of(table.channel)).intersection(masks_of(request.person))
    turn_on = {"on": True, "off": False}.get(request.word().casefold(), not known)
    for each in known:
        table.store.subscribers.remove(table.channel, each)
    if turn_on:
        table.store.subscribers.add(table.channel, mask, name=request.person.nick)
    key = "lobby.notify_on" if turn_on else "lobby.notify_off"
    request.reply(table.narrator.say(key, channel=table.settings.name), private=True)


def _require_no_game(table: Table) -> None:
    if table.game:
        raise Cannot("game_running")


def joined_lobby(request: Request) -> Lobby:
    table = request.table
    _require_no_game(table)
    if not table.record.lobby or (
        table.seat_of(request.person.id) is None and not request.is_admin
    ):
        raise Cannot("not_joined")
    return table.record.lobby

"""Gathering players."""

import secrets
from collections.abc import Sequence

from wolfbot.engine.cards import Seat
from wolfbot.engine.rules import Ruleset
from wolfbot.narration.narrator import minutes
from wolfbot.table.commands.request import Cannot, Request
from wolfbot.table.flow import game_flow
from wolfbot.table.masks import is_banned, masks_of, own_mask
from wolfbot.table.names import COMPUTER_MARK, fold
from wolfbot.table.records import Chair, Lobby, Record
from wolfbot.table.table import Table

WAIT = 60
WAITS_EACH = 2
PING_GAP = 60
# One to a letter, so that one letter names each.
COMPUTER_NAMES = (
    *("Ada", "Bram", "Cleo", "Dov", "Edith", "Finn", "Greta", "Hugo", "Iris", "Jonah", "Kit"),
    *("Lena", "Milo", "Nell", "Otto", "Pia", "Quinn", "Rosa", "Silas", "Tess", "Ugo", "Vera"),
    *("Walt", "Xena", "Yuri", "Zora"),
)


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
    _unseat_computers(lobby, most - 1)
    lobby.chairs.append(Chair("", person))
    name_chair(lobby.chairs, lobby.chairs[-1], person.nick)
    lobby.newcomers.append(person.id)
    lobby.expires = table.now + settings.lobby_timeout
    table.expect_news()


def name_chair(chairs: Sequence[Chair], chair: Chair, nick: str) -> None:
    """An absent player whose nick this now is keeps a name that no user can hold."""
    for other in chairs:
        if other is not chair and other.name.casefold() == nick.casefold():
            taken = {each.name for each in chairs}
            while other.name in taken:
                other.name += "*"
    chair.name = nick


def announce_newcomers(table: Table, lobby: Lobby, with_outlook: bool = True) -> None:
    say, ruleset = table.narrator.say, table.next_ruleset()
    seats = [seat for seat, person in table.people().items() if person.id in lobby.newcomers]
    if not seats:
        return
    sentences = [] if lobby.is_announced else [say("lobby.opened", ruleset=ruleset.name)]
    sentences += [
        say("lobby.joined", names=table.narrator.players(seats), count=len(lobby.chairs)),
        _outlook(table, lobby) if with_outlook else "",
    ]
    asker = lobby.newcomers[0] if len(seats) == 1 else None
    table.emit(" ".join(sentences).strip(), event="joined", stands_alone=True, asker=asker)
    if not lobby.is_announced:
        _call_subscribers(table)
    lobby.is_announced, lobby.newcomers = True, []


def unseat(table: Table, lobby: Lobby, seats: Sequence[Seat]) -> None:
    gone = [lobby.chairs[seat] for seat in seats]
    lobby.chairs = [chair for seat, chair in enumerate(lobby.chairs) if seat not in seats]
    lobby.newcomers = [p.id for p in table.people().values() if p.id in lobby.newcomers]
    if not table.people():
        close(table, "lobby.closed")
        return
    names = table.narrator.series(chair.name for chair in gone)
    table.announce("lobby.left", name=names, count=len(lobby.chairs))


def close(table: Table, key: str) -> None:
    table.announce(key)
    table.record = Record(next_ping=table.record.next_ping)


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
    _unseat_computers(lobby, wanted)
    seat_computers(lobby.chairs, wanted)
    computers = table.narrator.series(chair.name for chair in lobby.chairs if not chair.person)
    filled = table.narrator.say("lobby.filled", names=computers, count=wanted)
    table.emit(
        f"{filled} {_outlook(table, lobby)}", event="filled", topic="fill", stands_alone=True
    )


def seat_computers(chairs: list[Chair], wanted: int) -> None:
    initials = {fold(chair.name[0]) for chair in chairs}
    names = sorted(COMPUTER_NAMES, key=lambda name: fold(name[0]) in initials)
    taken = {chair.name for chair in chairs}
    free = [name + suffix + COMPUTER_MARK for suffix in ("", "2", "3") for name in names]
    free = [name for name in free if name not in taken]
    chairs += [Chair(name, None) for name in free[: wanted - len(chairs)]]


def notify(request: Request) -> None:
    table, mask = request.table, own_mask(request.person)
    known = table.store.subscribers(table.channel).intersection(masks_of(request.person))
    turn_on = {"on": True, "off": False}.get(request.word().casefold(), not known)
    for each in known:
        table.store.unsubscribe(table.channel, each)
    if turn_on:
        table.store.subscribe(table.channel, mask)
    key = "lobby.notify_on" if turn_on else "lobby.notify_off"
    request.reply(table.narrator.say(key, channel=table.settings.name), private=True)


def _call_subscribers(table: Table) -> None:
    masks = table.store.subscribers(table.channel)
    called = [
        person.nick
        for person in table.onlookers()
        if masks.intersection(masks_of(person)) and table.seat_of(person.id) is None
    ]
    if called and table.now >= table.record.next_ping:
        table.record.next_ping = table.now + PING_GAP
        table.announce("lobby.ping", names=", ".join(called))


def _outlook(table: Table, lobby: Lobby) -> str:
    say = table.narrator.say
    missing = table.next_ruleset().sizes()[0] - len(lobby.chairs)
    if not table.can_moderate():
        return say("cannot.no_op")
    if missing > 0:
        hint = f" {say('lobby.fill_hint')}" if table.settings.computers else ""
        return say("lobby.short", missing=missing) + hint
    if table.now < lobby.start_from:
        return say("lobby.ready_soon", time=minutes(lobby.start_from - table.now))
    return say("lobby.ready")


def _unseat_computers(lobby: Lobby, most: int) -> None:
    for chair in reversed([chair for chair in lobby.chairs if not chair.person]):
        if len(lobby.chairs) > most:
            lobby.chairs.remove(chair)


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


def size_range(ruleset: Ruleset) -> str:
    sizes = ruleset.sizes()
    if len(sizes) > 1 and len(sizes) == sizes[-1] - sizes[0] + 1:
        return f"{sizes[0]}-{sizes[-1]}"
    return ", ".join(str(row.players) for row in ruleset.setups)

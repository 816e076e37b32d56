"""The lobby: who sits in it, and what is announced of it."""

from collections.abc import Sequence

from wolfbot.engine.cards import Seat
from wolfbot.engine.rules import Ruleset
from wolfbot.narration.narrator import minutes
from wolfbot.table.masks import masks_of
from wolfbot.table.names import COMPUTER_MARK, fold
from wolfbot.table.records import Chair, Lobby, Record
from wolfbot.table.table import Table

PING_GAP = 60
# One to a letter, so that one letter names each.
COMPUTER_NAMES = (
    *("Ada", "Bram", "Cleo", "Dov", "Edith", "Finn", "Greta", "Hugo", "Iris", "Jonah", "Kit"),
    *("Lena", "Milo", "Nell", "Otto", "Pia", "Quinn", "Rosa", "Silas", "Tess", "Ugo", "Vera"),
    *("Walt", "Xena", "Yuri", "Zora"),
)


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
        outlook(table, lobby) if with_outlook else "",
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


def seat_computers(chairs: list[Chair], wanted: int) -> None:
    initials = {fold(chair.name[0]) for chair in chairs}
    names = sorted(COMPUTER_NAMES, key=lambda name: fold(name[0]) in initials)
    taken = {chair.name for chair in chairs}
    free = [name + suffix + COMPUTER_MARK for suffix in ("", "2", "3") for name in names]
    free = [name for name in free if name not in taken]
    chairs += [Chair(name, None) for name in free[: wanted - len(chairs)]]


def unseat_computers(lobby: Lobby, most: int) -> None:
    for chair in reversed([chair for chair in lobby.chairs if not chair.person]):
        if len(lobby.chairs) > most:
            lobby.chairs.remove(chair)


def outlook(table: Table, lobby: Lobby) -> str:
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


def size_range(ruleset: Ruleset) -> str:
    sizes = ruleset.sizes()
    if len(sizes) > 1 and len(sizes) == sizes[-1] - sizes[0] + 1:
        return f"{sizes[0]}-{sizes[-1]}"
    return ", ".join(str(row.players) for row in ruleset.setups)


def _call_subscribers(table: Table) -> None:
    masks = set(table.store.subscribers.of(table.channel))
    called = [
        person.nick
        for person in table.onlookers()
        if masks.intersection(masks_of(person)) and table.seat_of(person.id) is None
    ]
    if called and table.now >= table.record.next_ping:
        table.record.next_ping = table.now + PING_GAP
        table.announce("lobby.ping", names=", ".join(called))

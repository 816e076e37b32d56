"""The lobby: who sits in it, and what is announced of it."""

import random
from collections.abc import Mapping, Sequence, Set

from wolfbot.engine.cards import Seat
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.files import translation, typed_cast
from wolfbot.narration.times import minutes
from wolfbot.reading.names import COMPUTER_MARK, fold
from wolfbot.table.flow import notifications, sanctions
from wolfbot.table.person import HOME, Person, is_same, may_be_same
from wolfbot.table.refusal import Cannot
from wolfbot.table.stored_state import Chair, Lobby, Wish
from wolfbot.table.table import Table
from wolfbot.table.words import Quoted, Words, join, names_of, say, series, title
from wolfbot.text import as_id, ascii_lower

WAIT = 60
MOST_WISHES = 200
MOST_LEAVERS = 50
# One to a letter, so that one letter names each.
COMPUTER_NAMES = (
    *("Ada", "Bram", "Cleo", "Dov", "Edith", "Finn", "Greta", "Hugo", "Iris", "Jonah", "Kit"),
    *("Lena", "Milo", "Nell", "Otto", "Pia", "Quinn", "Rosa", "Silas", "Tess", "Ugo", "Vera"),
    *("Walt", "Xena", "Yuri", "Zora"),
)


def seat(table: Table, person: Person) -> Chair:
    """Opens the lobby if need be. A person takes a computer's seat, if there is one."""
    settings, former = table.settings, _seats_left_behind(table, person)
    if len(table.seats.people()) - len(former) >= (most := table.next_game.sizes()[-1]):
        raise Cannot("full", ruleset=table.next_game.ruleset().name, most=most)
    if not (lobby := table.record.lobby):
        opens = table.now + settings.lobby_wait
        lobby = Lobby([], opens, 0, earliest_start=opens, drawn=_draw(settings.rotation))
        table.record.lobby = lobby
    size, chair = min(len(lobby.chairs), most), Chair(person.nick, person)
    lobby.chairs.append(chair)
    if former:
        unseat(table, lobby, former)
    unseat_computers(lobby, size)
    name_chair(lobby.chairs, chair, person.nick)
    lobby.newcomers.append(person.id)
    if not any(is_same(each, person) for each in lobby.leavers):
        lobby.expires = table.now + settings.lobby_timeout
    for wait in lobby.waits:
        if table.seats.seat_of(wait.by.id) is None and may_be_same(wait.by, person):
            wait.by = person  # a new connection does not renew them
    table.record.expect_news(table.now)
    forget_the_absent(table)
    sanctions.tell_news(table, person)
    return chair


def _seats_left_behind(table: Table, person: Person) -> list[Seat]:
    """Held seats that may be his own, under a nick that he changed out of the bot's sight.
    Anyone else who had one has only to join again."""
    home = table.seats_of(HOME)
    held = [each for each in home.absent_people() if not each.account]
    return [
        seat
        for seat, each in home.people().items()
        if each in held and each.userhost == person.userhost
    ]


def make_wish(table: Table, wish: Wish) -> None:
    """It replaces his earlier one for the same thing."""
    others = [each for each in table.record.wishes if (each.key, each.by) != (wish.key, wish.by)]
    table.record.wishes = [*others, wish][-MOST_WISHES:]


def forget_the_absent(table: Table) -> None:
    """Someone can choose without a seat, before the lobby opens. That lasts while he is here."""
    authors = {wish.by for wish in table.record.wishes if wish.by}
    if unseated := authors - {person.id for person in table.seats.people().values()}:
        gone = unseated - {person.id for person in table.fronts.onlookers()}
        table.record.wishes = [wish for wish in table.record.wishes if wish.by not in gone]


def name_chair(chairs: Sequence[Chair], chair: Chair, nick: str) -> None:
    """If another seat has this nick as its name, that one gets a `*`, which no nick can have."""
    for other in chairs:
        if other is not chair and ascii_lower(other.name) == ascii_lower(nick):
            taken = {each.name for each in chairs}
            while other.name in taken:
                other.name += "*"
    chair.name = nick


def announce_newcomers(table: Table, lobby: Lobby, with_outlook: bool = True) -> None:
    seats = [seat for seat, person in table.seats.people().items() if person.id in lobby.newcomers]
    if not seats:
        return
    sentences = [] if lobby.is_announced else [_opening(table)]
    sentences += [
        say("lobby.joined", names=names_of(seats), count=len(lobby.chairs)),
        outlook(table, lobby) if with_outlook else "",
    ]
    asker = lobby.newcomers[0] if len(seats) == 1 else None
    table.emit(join(*sentences), event="joined", asker=asker)
    notifications.call_the_next(table, is_new_lobby=not lobby.is_announced)
    lobby.is_announced, lobby.newcomers = True, []


def _opening(table: Table) -> Words:
    if table.next_game.is_left_to_a_draw():
        return say("lobby.opened_open")
    if typed_cast.is_cast(table.next_game.ruleset_id()):
        return say("lobby.opened_cast")
    return say("lobby.opened", ruleset=table.next_game.ruleset().name)


def unseat(table: Table, lobby: Lobby, seats: Sequence[Seat]) -> None:
    """A person's choices, waits and computers go with him."""
    before, gone = table.next_game.ruleset_id(), [lobby.chairs[seat] for seat in seats]
    leavers = [chair.person for chair in gone if chair.person]
    ids = {person.id for person in leavers}
    computers = [chair for chair in lobby.chairs if chair.seated_by in ids]
    lobby.chairs = [chair for chair in lobby.chairs if chair not in (*gone, *computers)]
    lobby.newcomers = [p.id for p in table.seats.people().values() if p.id in lobby.newcomers]
    lobby.leavers = [*lobby.leavers, *leavers][-MOST_LEAVERS:]
    table.record.wishes = [wish for wish in table.record.wishes if wish.by not in ids]
    _void_waits(lobby, ids)
    if not table.seats.people():
        close(table, "lobby.closed")
        return
    names = series(chair.name for chair in gone)
    table.announce("lobby.left", name=names, count=len(lobby.chairs))
    if computers:
        table.announce("lobby.computers_left", name=names, count=len(computers))
    if (ruleset := table.next_game.ruleset_id()) != before:
        table.emit(describe(table, ruleset), event="ruleset", topic="ruleset")


def skip_the_wait(table: Table, lobby: Lobby) -> None:
    _void_waits(lobby, {wait.by.id for wait in lobby.waits})
    lobby.start_from = lobby.earliest_start = table.now


def call_if_room(table: Table, lobby: Lobby) -> None:
    """The players may have wandered off while they waited, so the game does not start by itself."""
    if table.fronts.have_room_for(table.seats.people().values()):
        lobby.is_put_off, lobby.expires = False, table.now + table.settings.lobby_timeout
        table.announce("capacity.room_now", names=names_of(table.seats.people()))


def close(table: Table, key: str) -> None:
    table.announce(key)
    table.record.lobby, table.record.wishes, table.record.forced = None, [], ""


def seat_computers(chairs: list[Chair], wanted: int, asker: str | None = None) -> None:
    initials = {fold(chair.name[0]) for chair in chairs}
    names = sorted(COMPUTER_NAMES, key=lambda name: fold(name[0]) in initials)
    taken = {chair.name for chair in chairs}
    free = [name + suffix + COMPUTER_MARK for suffix in ("", "2", "3") for name in names]
    free = [name for name in free if name not in taken]
    chairs += [Chair(name, None, seated_by=asker) for name in free[: max(0, wanted - len(chairs))]]


def unseat_computers(lobby: Lobby, most: int) -> None:
    for chair in reversed([chair for chair in lobby.chairs if not chair.person]):
        if len(lobby.chairs) > most:
            lobby.chairs.remove(chair)


def outlook(table: Table, lobby: Lobby) -> Words:
    missing = table.next_game.ruleset().sizes()[0] - len(lobby.chairs)
    if not table.fronts.can_moderate(table.seats.people().values()):
        return say("cannot.no_op")
    if missing > 0:
        hint = say("lobby.fill_hint") if table.settings.computers else ""
        return join(say("lobby.short", missing=missing), hint)
    if table.now < lobby.start_from:
        return say("lobby.ready_soon", time=minutes(lobby.start_from - table.now))
    return say("lobby.ready")


def size_range(ruleset: Ruleset) -> str:
    sizes = ruleset.sizes()
    if len(sizes) > 1 and len(sizes) == sizes[-1] - sizes[0] + 1:
        return f"{sizes[0]}-{sizes[-1]}"
    return ", ".join(str(row.players) for row in ruleset.setups)


def describe(table: Table, name: str) -> Words:
    """That this ruleset is the next game's."""
    ruleset = table.catalogue.rulesets[name]
    sizes = size_range(ruleset)
    if typed_cast.is_cast(name):
        base = table.catalogue.rulesets.outline(typed_cast.parts_of(name)[0]).name
        cast = say("lobby.cast", roles=cast_of(ruleset), sizes=sizes, ruleset=base)
        return Quoted(table.voice_about(name), cast)
    description = translation.describe(ruleset, table.narrator.theme)
    return say("lobby.ruleset", ruleset=ruleset.name, sizes=sizes, description=description)


def cast_of(typed: Ruleset) -> Words:
    counted = typed_cast.counted(typed).items()
    return join(*(join(title(role), f"x{n}" if n > 1 else "") for role, n in counted), by=", ")


def draw_among_the_votes(table: Table, lobby: Lobby) -> None:
    """Each vote for a ruleset of the rotation is a lot. The draw by weight has one for every two
    people who have not cast such a vote."""
    rotation = {as_id(name): name for name in table.settings.rotation}
    lots = [
        rotation[name]
        for name, count in table.next_game.ruleset_votes()
        if name in rotation and len(lobby.chairs) in table.catalogue.rulesets.outline(name).sizes
        for _ in range(count)
    ]
    by_weight = [""] * ((len(table.seats.people()) - len(lots)) // 2)
    if lots and (winner := random.choice(lots + by_weight)):
        lobby.drawn = [winner]


def _draw(weights: Mapping[str, int]) -> list[str]:
    """Orders all the rulesets by a weighted draw. The first that suits the table is played."""
    return sorted(weights, key=lambda name: random.expovariate(weights[name]))


def _void_waits(lobby: Lobby, by: Set[str]) -> None:
    if any(wait.by.id in by for wait in lobby.waits):
        lobby.start_from = lobby.earliest_start
        for wait in lobby.waits:
            wait.is_void = wait.is_void or wait.by.id in by
            if not wait.is_void:
                lobby.start_from = max(lobby.start_from, wait.at) + WAIT

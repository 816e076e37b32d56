"""The parts of a page that change, as HTML by the id of their element.

Each is made again only when what it shows has changed, and what is public only once for all.
"""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from wolfbot.engine.cards import Seat
from wolfbot.engine.view import Public, View, public_view, view
from wolfbot.narration.narrator import Narrator
from wolfbot.table import guests
from wolfbot.table.notice import DEAD
from wolfbot.table.person import Person
from wolfbot.table.stored_state import Game
from wolfbot.table.table import Table
from wolfbot.web.page import between_games, board, card, controls
from wolfbot.web.page.controls import Button
from wolfbot.web.page.lines import room_name
from wolfbot.web.page.tap_words import now, part

T = TypeVar("T")
Regions = dict[str, str]

_IDS = "sky now result card players buttons notes rooms guide forms deeds"
_EMPTY = dict.fromkeys(_IDS.split(), "")


class _Memory:
    """The last thing made under each name at one table, and what it was made from."""

    def __init__(self) -> None:
        self._made: dict[Hashable, tuple[object, Any]] = {}

    def __call__(self, name: Hashable, facts: object, make: Callable[[], T]) -> T:
        if name not in self._made or self._made[name][0] != facts:
            self._made[name] = facts, make()
        made: T = self._made[name][1]
        return made


_memories = WeakKeyDictionary[Table, _Memory]()


def regions(table: Table, person: Person | None) -> Regions:
    """With no person, those of the shared screen."""
    kept = _memories.get(table) or _memories.setdefault(table, _Memory())
    if table.game:
        return _EMPTY | _in_game(table, table.game, person, kept)
    return _EMPTY | _between_games(table, person, kept)


def _in_game(table: Table, game: Game, person: Person | None, kept: _Memory) -> Regions:
    state, prefix = game.state, table.settings.prefix
    away = {seat for seat, chair in enumerate(game.chairs) if chair.away_until is not None}
    is_paused = game.paused_since is not None
    stage = (game.number, state.turn, state.alive, game.names, table.catalogue.themes, prefix)
    narrator = kept("narrator", stage, lambda: table.narrator)
    public = kept("public", (state,), lambda: public_view(state))

    def for_all() -> Regions:
        return {
            "sky": board.sky(narrator, public, game.number, is_paused),
            "players": board.players(narrator, public, away),
            "notes": kept("notes", (stage, public.claims), lambda: board.notes(narrator, public)),
            "guide": board.guide(narrator.theme, state.ruleset, prefix),
        }

    shared = kept("board", (stage, public, away, is_paused), for_all)
    seat = table.seats.seat_of(person.id) if person else None
    if person is None:
        own = {"now": _for_the_room(narrator, public)}
    elif seat is None:
        own = _for_an_outsider(table, narrator, person)
    else:
        seen = view(state, seat, public)
        room = seen.chat if seat in state.alive else table.seats.room_of(person.id) or ""
        facts = (stage, replace(seen, public=None), room)
        own, marks = kept(seat, facts, lambda: _for_a_seat(narrator, seen, room, prefix))
        vote = [each for each in seen.public.votes if each.seat == seat]
        own = own | kept((seat, "vote"), (facts, vote), lambda: _what_to_do(narrator, seen))
        own |= {"players": board.with_marks(shared["players"], marks)}
    if person and game.offers and table.seats.has_offer_for(person.id):
        own = own | _offer(narrator)
    return shared | own


def _for_a_seat(
    narrator: Narrator, seen: View, room: str, prefix: str
) -> tuple[Regions, dict[Seat, str]]:
    public, is_alive = seen.public, seen.seat in seen.public.alive
    may_speak = is_alive and (public.phase != "night" or public.ruleset.rules.night_talk)
    silence = "" if may_speak else "night" if is_alive else "dead"
    marks = card.marks(narrator, seen)
    marks[seen.seat] = marks.get(seen.seat, "") + card.own_mark(narrator)
    return {
        "card": card.card(narrator, seen, prefix),
        "deeds": controls.sheets(narrator, seen),
        "forms": board.claiming(narrator.theme, public.ruleset) if may_speak else "",
        "rooms": _rooms(narrator, room, silence),
    }, {seat: str(mark) for seat, mark in marks.items()}


def _what_to_do(narrator: Narrator, seen: View) -> Regions:
    return {"now": controls.call(narrator, seen), "buttons": controls.buttons(narrator, seen)}


def _for_an_outsider(table: Table, narrator: Narrator, person: Person) -> Regions:
    say, room = narrator.say, table.seats.room_of(person.id)
    is_queued = any(each.id == person.id for each in table.record.queue)
    buttons = [] if is_queued else [Button(say("web.button.queue"), command="join", is_main=True)]
    if table.settings.spectators and not room:
        buttons.append(Button(say("web.button.spectate"), command="spectate"))
    said = say("web.now.queued" if is_queued else "web.now.outside")
    return {
        "now": now(narrator, said),
        "buttons": part("buttons", narrator, buttons=buttons),
        "rooms": _rooms(narrator, room or "", "outside"),
    }


def _for_the_room(narrator: Narrator, public: Public) -> str:
    if public.phase in ("day", "night"):
        said = narrator.say(f"web.screen.{public.phase}")
    else:
        said = controls.in_the_pause(narrator, public)
    return now(narrator, said)


def _offer(narrator: Narrator) -> Regions:
    buttons = [
        Button(narrator.say("web.button.take_seat"), command="yes", is_main=True),
        Button(narrator.say("web.button.refuse"), command="no"),
    ]
    return {
        "now": now(narrator, narrator.say("web.now.offer")),
        "buttons": part("buttons", narrator, buttons=buttons),
    }


def _between_games(table: Table, person: Person | None, kept: _Memory) -> Regions:
    narrator, seat = table.narrator, table.seats.seat_of(person.id) if person else None
    chairs = [(chair.name, chair.wants_start) for chair in table.chairs]
    facts = (chairs, table.next_game.ruleset(), narrator.theme, table.record.last, table.settings)
    last = kept("last", facts, lambda: Game.load(table.store.archive.last_game(table.channel)))
    is_seated = seat is not None
    may_speak = person is not None and any(each.id == person.id for each in guests.company(table))
    # The ending stays up for whoever played, until he sits down again.
    if person:
        ended = last if last and person.nick in last.names and not is_seated else None
    else:
        ended = last if table.record.last and not chairs else None
    if person and ended:
        seat = Seat(ended.names.index(person.nick))

    def made() -> Regions:
        shown = kept("lobby", facts, lambda: between_games.lobby(table, last))
        if person:
            shown = shown | between_games.controls(table, is_seated, has_played=bool(ended))
            shown["rooms"] = _rooms(narrator, "", "" if may_speak else "outside")
        return shown | between_games.ending(table, ended, seat) if ended else shown

    reader = (bool(person), is_seated, may_speak, (seat,) if ended else None)
    shown = kept(("between", *reader), facts, made)
    marks = {} if seat is None else {seat: card.own_mark(narrator)}
    return shown | {"players": board.with_marks(shown["players"], marks)}


def _rooms(narrator: Narrator, room: str, silence: str) -> str:
    """`silence` says why he may not speak to everyone, if he may not."""
    name = room_name(narrator, room)
    return part("rooms", narrator, room=room, name=name, silence=silence, is_dead=room == DEAD)

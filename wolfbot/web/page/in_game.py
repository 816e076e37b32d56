"""The regions of a running game, for a seat, an outsider or the shared screen."""

from msgspec.structs import replace

from wolfbot.engine.cards import Seat
from wolfbot.engine.view import Public, View, public_view, view
from wolfbot.narration.narrator import Narrator
from wolfbot.table.flow import substitutes
from wolfbot.table.person import Person
from wolfbot.table.stored_state import Game
from wolfbot.table.table import Table
from wolfbot.web.page import board, card, controls
from wolfbot.web.page.memory import Memory
from wolfbot.web.page.pieces import Button, Regions, now, rooms, row_of
from wolfbot.web.page.tiles import own_mark, with_marks


def regions(table: Table, game: Game, person: Person | None, kept: Memory) -> Regions:
    state, prefix = game.state, table.settings.prefix
    away = {seat for seat, chair in enumerate(game.chairs) if chair.away_until is not None}
    is_paused = game.paused_since is not None
    stage = (game.number, state.turn, state.alive, game.names, table.catalogue.themes, prefix)
    narrator = kept("narrator", stage, lambda: table.narrator)
    public = kept("public", (state,), lambda: public_view(state))

    def around_the_players() -> Regions:
        return {
            "sky": board.sky(narrator, public, game.number, is_paused),
            "notes": board.notes(narrator, public),
            "guide": board.guide(narrator.theme, state.ruleset, prefix),
        }

    shared = kept("around", (stage, public.claims, is_paused), around_the_players)
    players = kept("players", (stage, public, away), lambda: board.players(narrator, public, away))
    if person is None:
        own = {"now": _for_the_room(narrator, public)}
    elif (seat := table.seats.seat_of(person.id)) is None:
        own = _for_an_outsider(table, game, narrator, person)
    else:
        seen = view(state, seat, public)
        room = seen.chat if seat in state.alive else table.seats.room_of(person.id) or ""
        facts = (stage, replace(seen, public=None), room)
        own, marks = kept(seat, facts, lambda: _for_a_seat(narrator, seen, room, prefix))
        vote = [each for each in seen.public.votes if each.seat == seat]
        own = own | kept((seat, "vote"), (facts, vote), lambda: _what_to_do(narrator, seen))
        players = with_marks(players, marks)
    if person and game.offers and table.seats.has_offer_for(person.id):
        own = own | _offer(narrator)
    return {**shared, "players": players, **own}


def _for_a_seat(
    narrator: Narrator, seen: View, room: str, prefix: str
) -> tuple[Regions, dict[Seat, str]]:
    public, is_alive = seen.public, seen.seat in seen.public.alive
    may_speak = is_alive and (public.phase != "night" or public.ruleset.rules.night_talk)
    silence = "" if may_speak else "night" if is_alive else "dead"
    marks = card.marks(narrator, seen)
    marks[seen.seat] = marks.get(seen.seat, "") + own_mark(narrator)
    return {
        "card": card.card(narrator, seen, prefix),
        "deeds": controls.sheets(narrator, seen),
        "forms": board.claiming(narrator.theme, public.ruleset) if may_speak else "",
        "rooms": rooms(narrator, room, silence),
    }, marks


def _what_to_do(narrator: Narrator, seen: View) -> Regions:
    return {"now": controls.call(narrator, seen), "buttons": controls.buttons(narrator, seen)}


def _for_an_outsider(table: Table, game: Game, narrator: Narrator, person: Person) -> Regions:
    say, room = narrator.say, table.seats.room_of(person.id)
    is_queued = any(each.id == person.id for each in table.record.queue)
    buttons = [] if is_queued else [Button(say("web.button.queue"), command="join", is_main=True)]
    if table.settings.spectators and not room:
        buttons.append(Button(say("web.button.spectate"), command="spectate"))
    said = say("web.now.queued" if is_queued else "web.now.outside")
    if is_queued and table.fronts.hosts() and substitutes.seats_for_latecomers(game):
        said += " " + say("web.now.ask_the_host")
    return {
        "now": now(narrator, said),
        "buttons": row_of(narrator.theme, *buttons),
        "rooms": rooms(narrator, room or "", "watching"),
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
        "buttons": row_of(narrator.theme, *buttons),
    }

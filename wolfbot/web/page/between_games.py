"""The lobby, and the ending of the last game."""

from collections.abc import Collection
from functools import lru_cache

from wolfbot.engine.cards import Seat
from wolfbot.engine.events import Ended
from wolfbot.files import translation
from wolfbot.files.shipped import Outline
from wolfbot.files.typed_cast import is_cast
from wolfbot.narration.narrator import Narrator
from wolfbot.narration.theme import Theme
from wolfbot.table import guests
from wolfbot.table.flow.lobby import cast_of
from wolfbot.table.person import Person
from wolfbot.table.stored_state import Game
from wolfbot.table.table import Table
from wolfbot.table.wording import voice_of
from wolfbot.table.words import in_words
from wolfbot.text import spans
from wolfbot.web.page.board import guide
from wolfbot.web.page.memory import Memory
from wolfbot.web.page.pieces import Button, Regions, now, part, rooms, row_of
from wolfbot.web.page.tiles import Tile, own_mark, tiles, with_marks


def regions(table: Table, person: Person | None, kept: Memory) -> Regions:
    narrator, chairs = table.narrator, [(chair.name, chair.wants_start) for chair in table.chairs]
    hosts = table.fronts.hosts()
    facts = (
        chairs,
        hosts,
        table.next_game.ruleset(),
        narrator.theme,
        table.record.last,
        table.settings,
    )
    last = kept("last", facts, lambda: Game.load(table.store.archive.last_game(table.channel)))
    shown = kept("lobby", facts, lambda: _lobby(table, last, hosts))

    def ending(game: Game, own: Seat | None) -> Regions:
        return kept(("ending", own), facts, lambda: _ending(table, game, own))

    if person is None:
        return shown | ending(last, None) if last and _is_ending_on_screen(table) else shown
    seat = table.seats.seat_of(person.id)
    is_seated, may_speak = seat is not None, guests.is_in_company(table, person)
    is_ready = seat is not None and table.chairs[seat].wants_start
    # The ending stays up for whoever played, until he sits down again.
    own = _seat_in(table, last, person) if last and not is_seated else None
    reader = (is_seated, is_ready, own is not None, may_speak)
    awaited = [each.nick for each in guests.lingering(table) if each.is_guest]
    shown = shown | kept(
        ("controls", reader), (facts, awaited), lambda: _controls(table, awaited, *reader)
    )
    if last and own is not None:
        seat = own
        shown |= ending(last, own)
    if seat is not None:
        shown["players"] = with_marks(shown["players"], {seat: own_mark(narrator)})
    return shown


def _is_ending_on_screen(table: Table) -> bool:
    """The queue is seated as a game ends, which must not take its ending from the room."""
    if (last := table.record.last) is None:
        return False
    return not table.chairs or (bool(guests.lingering(table)) and not last.is_set_up_again)


def _seat_in(table: Table, game: Game, person: Person) -> Seat | None:
    """The one that he held at its end. Not by his name, which a stranger may have taken since."""
    archive = table.store.archive
    if (record := archive.people.with_identity(person.identity)) is None:
        return None
    last_holders = {row.seat: row.person for row in archive.seats(game.number)}
    return next((Seat(seat) for seat, each in last_holders.items() if each == record), None)


def _lobby(table: Table, last: Game | None, hosts: set[str]) -> Regions:
    narrator, ruleset, chairs = table.narrator, table.next_game.ruleset(), table.chairs
    say = narrator.say

    def about(person: Person | None) -> str:
        if person is None:
            return say("web.tile.computer")
        return say("web.tile.host") if person.id in hosts else ""

    players = tuple(
        Tile(
            chair.name,
            about=about(chair.person),
            doing=say("web.tile.ready") if chair.wants_start else "",
        )
        for chair in chairs
    )
    players += (Tile("", "free"),) * max(0, ruleset.sizes()[0] - len(chairs))
    people, rulesets = len(table.seats.people()), table.catalogue.rulesets
    outlines = tuple((name, rulesets.outline(name)) for name in table.next_game.on_offer())
    return {
        "sky": _sky(narrator, "lobby", say("web.lobby.title"), ruleset.name),
        "now": now(narrator, say("web.screen.lobby")),
        "players": tiles(narrator.theme, say("page.players", count=len(chairs)), players),
        "notes": part(
            "lobby",
            narrator,
            name=ruleset.name,
            sizes=_span(ruleset.sizes()),
            description=_description(table, narrator),
            replay=last and last.number,
        ),
        "guide": guide(narrator.theme, ruleset, table.settings.prefix),
        "forms": _rulesets(narrator.theme, outlines, table.next_game.ruleset_id()),
        "deeds": part("sizes", narrator, sizes=[n for n in table.next_game.sizes() if n >= people]),
    }


def _description(table: Table, narrator: Narrator) -> str:
    ruleset = table.next_game.ruleset()
    if is_cast(table.next_game.ruleset_id()):
        return in_words(cast_of(ruleset), narrator)
    return translation.describe(ruleset, narrator.theme)


def _ending(table: Table, game: Game, own: int | None) -> Regions:
    """The game is over, so its cards are public. `own` is the seat that the reader had."""
    archive, waiting = table.store.archive, [chair.name for chair in table.chairs if chair.person]
    narrator, state = table.wording.narrator(voice_of(game)), game.state
    say = narrator.say
    events = (event for entry in archive.entries(game.number)[-1:] for event in entry.events)
    ended = next((event for event in events if isinstance(event, Ended)), None)
    players = tuple(
        Tile(
            name,
            f"{'' if seat in state.alive else 'dead'} {'won' if seat in state.winners else ''}",
            ", ".join(map(narrator.title, state.cards[seat].parts)),
            say("page.won") if seat in state.winners else "",
        )
        for seat, name in enumerate(game.names)
    )
    result = say("page.no_result")
    if state.winner:
        result = say("page.victory", winner=narrator.team(state.winner))
    story = narrator.tell(ended, only=ended.phrases()[:1]) if ended else say("status.no_result")
    gathering = say("web.now.gathering", names=narrator.series(waiting))
    said = [say("web.now.over"), gathering if waiting else ""]
    if own is not None and state.winner:
        said.insert(0, say("web.now.won" if own in state.winners else "web.now.lost"))
    return {
        "sky": _sky(narrator, "over", say("web.ending.title"), state.ruleset.name),
        "result": part("result", narrator, result=result, story=story, game=game),
        "players": tiles(narrator.theme, say("page.cast"), players),
        "notes": "",
        "now": now(narrator, " ".join(said)),
    }


def _controls(
    table: Table,
    awaited: list[str],
    is_seated: bool,
    is_ready: bool,
    has_played: bool,
    may_speak: bool,
) -> Regions:
    narrator, has_computers = table.narrator, table.settings.computers
    missing = table.next_game.ruleset().sizes()[0] - len(table.chairs)

    def text(key: str) -> str:
        return narrator.say(f"web.button.{key}")

    if not is_seated:
        command = "again" if has_played and table.record.last else "join"
        buttons = [Button(text("again" if has_played else "join"), command=command, is_main=True)]
        said = narrator.say("web.now.sit")
    else:
        buttons = [Button(text("ruleset"), "ruleset")]
        buttons += [Button(text("fill"), "fill", is_main=missing > 0)] if has_computers else []
        buttons += [Button(text("start"), command="start", is_main=missing <= 0 and not is_ready)]
        if missing > 0:
            key = "short_or_fill" if has_computers else "short"
        else:
            key = "ready" if is_ready else "start"
        said = narrator.say(f"web.now.{key}", missing=missing)
        if awaited:  # or the next game starts while they are still reading the ending
            said += " " + narrator.say("web.now.not_back", names=narrator.series(awaited))
    return {
        "now": now(narrator, said),
        "buttons": row_of(narrator.theme, *buttons),
        "rooms": rooms(narrator, "", "" if may_speak else "outside"),
    }


def _span(sizes: Collection[int]) -> str:
    return ", ".join(spans(sizes, "–"))


def _sky(narrator: Narrator, kind: str, title: str, note: str) -> str:
    return part("sky", narrator, kind=kind, title=title, note=note, turn="")


@lru_cache(maxsize=16)
def _rulesets(theme: Theme, outlines: tuple[tuple[str, Outline], ...], chosen: str) -> str:
    """From their outlines, since loading them all would take seconds."""
    ordered = sorted(outlines, key=lambda pair: (pair[0] != chosen, pair[1].has_own_roles, pair[0]))
    rulesets = [(key, o, _span(o.sizes), translation.describe(o, theme)) for key, o in ordered]
    return part("rulesets", Narrator(theme), rulesets=rulesets, chosen=chosen)

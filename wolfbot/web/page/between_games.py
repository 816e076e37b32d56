"""The lobby, and the ending of the last game."""

from collections.abc import Sequence
from functools import lru_cache

from wolfbot.engine.events import Ended
from wolfbot.files import translation
from wolfbot.files.shipped import Outline
from wolfbot.narration.narrator import Narrator
from wolfbot.narration.theme import Theme
from wolfbot.table.stored_state import Game
from wolfbot.table.table import Table
from wolfbot.table.wording import voice_of
from wolfbot.web.page.board import Tile, guide, tiles
from wolfbot.web.page.controls import Button
from wolfbot.web.page.tap_words import now, part


def lobby(table: Table, last: Game | None) -> dict[str, str]:
    narrator, ruleset, chairs = table.narrator, table.next_game.ruleset(), table.chairs
    say = narrator.say
    players = tuple(
        Tile(
            chair.name,
            about="" if chair.person else say("web.tile.computer"),
            doing=say("web.tile.ready") if chair.wants_start else "",
        )
        for chair in chairs
    )
    players += (Tile("", "free"),) * max(0, ruleset.sizes()[0] - len(chairs))
    people, rulesets = len(table.seats.people()), table.catalogue.rulesets
    # A file that a channel names by its path is no one else's to choose.
    outlines = tuple((name, rulesets.outline(name)) for name in rulesets if "/" not in name)
    return {
        "sky": _sky(narrator, "lobby", say("web.lobby.title"), ruleset.name),
        "now": now(narrator, say("web.screen.lobby")),
        "players": tiles(narrator, players, say("page.players", count=len(chairs)), False),
        "notes": part(
            "lobby",
            narrator,
            name=ruleset.name,
            sizes=_span(ruleset.sizes()),
            description=translation.describe(ruleset, narrator.theme),
            replay=last and last.number,
        ),
        "guide": guide(narrator.theme, ruleset, table.settings.prefix),
        "forms": _rulesets(narrator.theme, outlines, table.next_game.ruleset_id()),
        "deeds": part("sizes", narrator, sizes=[n for n in table.next_game.sizes() if n >= people]),
    }


def ending(table: Table, game: Game, own: int | None) -> dict[str, str]:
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
        "players": tiles(narrator, players, say("page.cast"), False),
        "notes": "",
        "now": now(narrator, " ".join(said)),
    }


def controls(table: Table, is_seated: bool, has_played: bool) -> dict[str, str]:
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
        buttons += [Button(text("start"), command="start", is_main=missing <= 0)]
        key = "start" if missing <= 0 else "short_or_fill" if has_computers else "short"
        said = narrator.say(f"web.now.{key}", missing=missing)
    return {"now": now(narrator, said), "buttons": part("buttons", narrator, buttons=buttons)}


def _span(sizes: Sequence[int]) -> str:
    has_no_gap = 1 < len(sizes) == sizes[-1] - sizes[0] + 1
    return f"{sizes[0]}–{sizes[-1]}" if has_no_gap else ", ".join(map(str, sizes))


def _sky(narrator: Narrator, kind: str, title: str, note: str) -> str:
    return part("sky", narrator, kind=kind, title=title, note=note, turn="")


@lru_cache(maxsize=16)
def _rulesets(theme: Theme, outlines: tuple[tuple[str, Outline], ...], chosen: str) -> str:
    """From their outlines, since loading them all would take seconds."""
    ordered = sorted(outlines, key=lambda pair: (pair[0] != chosen, pair[1].has_own_roles, pair[0]))
    rulesets = [(key, o, _span(o.sizes), translation.describe(o, theme)) for key, o in ordered]
    return part("rulesets", Narrator(theme), rulesets=rulesets, chosen=chosen)

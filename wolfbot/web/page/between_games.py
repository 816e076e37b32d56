"""The lobby, and the ending of the last game."""

from wolfbot.engine.events import Ended
from wolfbot.files import translation
from wolfbot.narration.narrator import Narrator
from wolfbot.table.flow.lobby import size_range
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
    people = len(table.seats.people())
    return {
        "sky": _sky(narrator, "lobby", say("web.lobby.title"), ruleset.name),
        "now": now(narrator, say("web.screen.lobby")),
        "players": tiles(narrator, players, say("page.players", count=len(chairs)), False),
        "notes": part(
            "lobby",
            narrator,
            name=ruleset.name,
            sizes=size_range(ruleset),
            description=translation.describe(ruleset, narrator.theme),
            replay=last and last.number,
        ),
        "guide": guide(narrator.theme, ruleset, table.settings.prefix),
        "forms": part(
            "choices",
            narrator,
            # A file that a channel names by its path is no one else's to choose.
            rulesets=sorted(name for name in table.catalogue.rulesets if "/" not in name),
            chosen=table.next_game.ruleset_id(),
            sizes=[size for size in table.next_game.sizes() if size >= people],
        ),
    }


def ending(table: Table, game: Game) -> dict[str, str]:
    """The game is over, so its cards are public."""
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
    return {
        "sky": _sky(narrator, "over", say("web.ending.title"), state.ruleset.name),
        "result": part("result", narrator, result=result, story=story, game=game),
        "players": tiles(narrator, players, say("page.cast"), False),
        "notes": "",
        "now": now(narrator, f"{say('web.now.over')} {gathering if waiting else ''}"),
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


def _sky(narrator: Narrator, kind: str, title: str, note: str) -> str:
    return part("sky", narrator, kind=kind, title=title, note=note, turn="")

"""`wolfbot script`: plays written games through the same table as chat."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from wolfbot.commands import Vocabulary, parse
from wolfbot.engine.cards import Seat
from wolfbot.engine.moves import Depart, Say
from wolfbot.engine.view import public_view
from wolfbot.files.catalogue import Catalogue
from wolfbot.files.script import SAY, Removal, Script, Step, Typed, load_script
from wolfbot.host.host import Host
from wolfbot.settings import ChannelSettings
from wolfbot.store.store import Store
from wolfbot.table.flow import clock, game_flow
from wolfbot.table.front import Front
from wolfbot.table.notice import Notice
from wolfbot.table.person import Person
from wolfbot.table.stored_state import Chair, Game
from wolfbot.table.table import Table
from wolfbot.table.tables import Tables
from wolfbot.table.words import say


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def run(args: Namespace) -> int:
    catalogue = Catalogue()
    for script in [load_script(path) for path in args.files]:
        for told in play_script(script, catalogue):
            print(json.dumps(told) if args.json else _readable(told))
    return 0


class ScriptFront(Front):
    """It is told each move as it is made, since no time passes in which to gather them."""

    def __init__(self, table: Table) -> None:
        self._wording = table.wording
        self.told: list[dict[str, Any]] = []

    def wants(self, notice: Notice) -> bool:
        return notice.extra in (None, "each_move")

    def people_at(self, channel: str) -> Iterable[Person]:
        return ()

    def deliver(self, notices: Sequence[Notice]) -> None:
        for notice in notices:
            if text := self._wording.text(notice):
                to = "all" if notice.to is None else [notice.to]
                fields = self._wording.fields(notice)
                self.told.append({"event": notice.event, "to": to, **fields, "text": text})


def play_script(script: Script, catalogue: Catalogue) -> Iterator[dict[str, Any]]:
    """What everyone is told, and last the summary."""
    catalogue.themes["script"] = script.theme
    host = Host([ChannelSettings("#script", theme="script", warnings=False)], catalogue, Store())
    (table,) = host.tables.all
    host.attach(front := ScriptFront(table))
    with host.tables.at(table):
        chairs = [Chair(name, Person(name, name)) for name in script.names]
        game = game_flow.begin(table, chairs, script.ruleset, script.seed, script.cards)

    for move in script.moves:
        host.timekeeper.delivered(front.realm, table)
        _make(host.tables, game, move)
    host.timekeeper.delivered(front.realm, table)
    host.store.close()
    yield from front.told
    yield _summary(game)


def _make(tables: Tables, game: Game, move: Step) -> None:
    (table,) = tables.all
    if isinstance(move, Typed) and table.game:
        text, is_aloud = _as_said(move.text, table.narrator.theme.vocabulary)
        tables.hear(Person(move.name, move.name), text, table if is_aloud else None)
        return
    with tables.at(table):
        if isinstance(move, Typed):
            words = say("refused.game_over")
            table.emit(words, move.name, "reply", event="refused", fields={"reason": "game_over"})
        elif isinstance(move, Say):
            game_flow.play(table, game, move)
        elif isinstance(move, Removal) and table.game:
            seats = tuple(Seat(game.names.index(name)) for name in move.names)
            game_flow.play(table, game, Depart(seats, "removed"))
        elif table.game:
            clock.end_phase(table, game)


def _as_said(text: str, vocabulary: Vocabulary) -> tuple[str, bool]:
    """The line, and whether it goes to the channel."""
    command = parse(text, vocabulary)
    if command.spec is None and command.word == SAY:
        return " ".join(command.args), True
    if command.spec and command.spec.group == "day":
        return f"!{text.removeprefix('!')}", True
    return text, False


def _summary(game: Game) -> dict[str, Any]:
    state, names = game.state, game.names
    return {
        "event": "summary",
        "phase": state.phase,
        "day": state.day,
        "alive": [names[seat] for seat in state.alive],
        "wounded": [names[seat] for seat in public_view(state).absent],
        "winner": state.winner,
        "winners": [names[seat] for seat in state.winners],
        "cards": {name: str(card) for name, card in zip(names, state.cards, strict=True)},
    }


def _readable(told: dict[str, Any]) -> str:
    if told["event"] != "summary":
        return (
            str(told["text"]) if told["to"] == "all" else f"  [to {told['to'][0]}] {told['text']}"
        )
    outcome = f"winner: {told['winner']}" if told["winner"] else f"phase: {told['phase']}"
    return f"-- {outcome}; day {told['day']}; alive: {', '.join(told['alive']) or 'nobody'}"

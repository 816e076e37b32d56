"""A player's record, or a ruleset's. Games with computer players are counted apart."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from wolfbot.engine.cards import WEREWOLF, RoleId
from wolfbot.narration.narrator import Narrator
from wolfbot.table.commands.request import Request
from wolfbot.table.names import fold
from wolfbot.text import as_id, shorten


def show(request: Request) -> None:
    table, narrator = request.table, request.table.narrator
    name = request.nick() or request.person.nick
    here = [request.person, *table.onlookers()]
    account = next((person.account for person in here if fold(person.nick) == fold(name)), None)
    ruleset = table.catalogue.rulesets.get(as_id(name)) if request.word() else None

    totals: Sequence[tuple[Any, ...]] = table.store.archive.player_totals(name, account)
    describe: Callable[[Narrator, str, Any], str] = _player
    if ruleset and (by_size := table.store.archive.ruleset_totals(ruleset.name)):
        totals, describe = by_size, _ruleset

    people_only, mixed = ([row[1:] for row in totals if row[0] == flag] for flag in (False, True))
    request.reply(
        describe(narrator, name, people_only) if people_only else "",
        narrator.say("stats.with_computers", record=describe(narrator, name, mixed))
        if mixed
        else "",
        "" if totals else narrator.say("stats.none", name=shorten(name)),
    )


def _player(narrator: Narrator, name: str, rows: list[tuple[RoleId, int, int]]) -> str:
    played: Counter[str] = Counter()
    won: Counter[str] = Counter()
    for role, games, wins in rows:
        side = "wolves" if role == WEREWOLF else "village"
        played[side] += games
        won[side] += wins
    sides = ", ".join(
        narrator.say("stats.side", wins=won[side], games=games, side=narrator.say(f"words.{side}"))
        for side, games in sorted(played.items())
    )
    roles = ", ".join(f"{narrator.title(role)} {wins}/{games}" for role, games, wins in rows)
    return narrator.say(
        "stats.player", name=name, wins=won.total(), games=played.total(), sides=sides, roles=roles
    )


def _ruleset(narrator: Narrator, name: str, rows: list[tuple[int, str, int]]) -> str:
    wins: dict[int, Counter[str]] = {}
    for players, winner, games in rows:
        wins.setdefault(players, Counter())[winner] = games
    sizes = ", ".join(
        f"{players}: {won['village']}/{won['wolves']}/{won['nobody']}"
        for players, won in wins.items()
    )
    return narrator.say("stats.ruleset", name=name, sizes=sizes)

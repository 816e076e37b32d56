"""A game as a script that plays the same way again."""

from collections.abc import Iterator
from typing import Any

import yaml
from msgspec.structs import replace

from wolfbot.engine.dealing.deal import fixed_deal
from wolfbot.engine.events import DayBegan, NightFell
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.engine.moves import (
    Answer,
    Claim,
    Depart,
    Done,
    Pass,
    PlayerMove,
    Remark,
    Retract,
    Say,
    Timeout,
    Use,
    Vote,
)
from wolfbot.files import lookup, ruleset, theme
from wolfbot.files.package import RULESETS, THEMES
from wolfbot.files.roles.library import shipped_roles
from wolfbot.files.script import CLOCK, HEARD, HEARD_BY_PACK, REMOVE
from wolfbot.files.written_acts import write_act
from wolfbot.replay.played import Played
from wolfbot.text import as_id


def as_script(played: Played) -> Iterator[str]:
    state = played.game.state
    settings = {"ruleset": _ruleset(state.ruleset), "seed": state.seed, "seats": _seats(played)}
    if as_id(played.game.theme) in lookup.named_files([THEMES]).keys() - {theme.DEFAULT}:
        settings["theme"] = played.game.theme
    yield f"# {played.caption}"
    yield f"# Winner: {state.winner}." if state.winner else "# It was stopped, with no result."
    for key, value in settings.items():
        is_nested = key == "ruleset" and isinstance(value, dict)
        style = None if is_nested else False
        dumped = yaml.safe_dump(
            {key: value}, default_flow_style=style, sort_keys=False, allow_unicode=True, width=100
        )
        yield dumped.rstrip()
    yield "moves: |"
    yield from (f"  {line}" for line in _moves(played))


def _ruleset(rules: Ruleset) -> str | dict[str, Any]:
    path = lookup.named_files([RULESETS]).get(as_id(rules.name))
    built_in = ruleset.load_ruleset(str(path)) if path else None
    # Beside its own roles it may carry others, such as those of a script's cards.
    is_built_in = (
        built_in
        and replace(built_in, roles=rules.roles) == rules
        and set(rules.roles) <= {*shipped_roles(), *built_in.roles}
    )
    return rules.name if is_built_in else ruleset.as_written(rules)


def _seats(played: Played) -> dict[str, str] | list[str]:
    state = played.game.state
    # Fixed cards cannot say which blind roles were put aside, but the seed deals them again.
    if fixed_deal(state.ruleset, state.dealt).aside != state.aside:
        return played.names
    return dict(zip(played.names, map(str, state.dealt), strict=True))


def _moves(played: Played) -> Iterator[str]:
    names = played.names
    for entry in played.entries:
        match move := entry.move:
            case None:
                pass
            case Timeout():
                yield CLOCK
            case Depart(seats=(seat,), how="left"):
                yield f"{names[seat]}: leave"
            case Depart():
                why = "" if move.how == "removed" else f"  # {move.how}"
                yield f"{REMOVE} {' '.join(names[seat] for seat in move.seats)}{why}"
            case Remark():
                yield f"# {played.narrator(entry.turn).tell(entry.events[0])}"
            case Say():
                acts = ", ".join(write_act(act, names) for act in move.acts)
                yield f"{HEARD_BY_PACK if move.to_pack else HEARD} {names[move.seat]}: {acts}"
            case _:
                yield f"{names[move.seat]}: {_command(move, names)}"
        for event in entry.events:
            if isinstance(event, NightFell):
                yield f"# Night {event.night}"
            elif isinstance(event, DayBegan):
                yield f"# Day {event.day}"


def _command(move: PlayerMove, names: list[str]) -> str:
    match move:
        case Use():
            named = [*(names[seat] for seat in move.targets), move.word]
            return " ".join(filter(None, [move.verb, *named, "yes" if move.sure else ""]))
        case Vote():
            return move.choice if isinstance(move.choice, str) else f"vote {names[move.choice]}"
        case Answer():
            return "yes" if move.yes else "no"
        case Claim():
            # The @ tells a player called `seer` from the role.
            reports = ", ".join(f"@{names[each.target]} {each.seen}" for each in move.reports)
            return "claim " + (" ".join(filter(None, [move.role, reports])) or "none")
    assert isinstance(move, Pass | Done | Retract)
    return type(move).__name__.lower()

"""Results for other programs: JSON lines, and a suggestion as a ruleset file."""

from typing import Any

import yaml

from wolfbot.engine.rules import Ruleset
from wolfbot.files.ruleset import as_written
from wolfbot.simulation.tally import Tally

_POOL_USERS = {"blind_pool": "blind", "ability_pool": "abilities"}


def as_record(players: int, tally: Tally) -> dict[str, Any]:
    return {
        "players": players,
        "games": tally.games,
        "village": tally.wins["village"],
        "wolves": tally.wins["wolves"],
        "nobody": tally.wins["nobody"],
        "village_interval": [round(end, 4) for end in tally.interval("village")],
        "wolves_interval": [round(end, 4) for end in tally.interval("wolves")],
        "mean_days": round(tally.days / tally.games, 2),
        "lopsided": tally.favoured,
        "worth": {
            role: {"gain": round(worth.gain, 4), "margin": round(worth.margin, 4)}
            for role, worth in tally.worths().items()
        },
    }


def as_ruleset_file(ruleset: Ruleset, tallies: dict[int, Tally], command: str) -> str:
    """It stands alone, and leaves out what the format's defaults already say."""
    written, defaults = as_written(ruleset), as_written(Ruleset(()))
    rows = written.pop("setups")
    lines = [
        f"# Made by: {command}",
        "# The rates are of computer play, in the games that chose each row. People will differ.",
    ]
    for key, value in written.items():
        if key in _POOL_USERS:
            needed = any(_POOL_USERS[key] in row for row in rows)
        else:
            needed = value != defaults[key]
        if needed and isinstance(value, dict):
            value = {name: part for name, part in value.items() if part != defaults[key][name]}
        if needed:
            lines.append(_flow({key: value})[1:-1])

    sized = zip(rows, tallies.items(), strict=True)
    rated = {_flow(row | {"players": size}): tally for row, (size, tally) in sized}
    width = max(map(len, rated))
    lines += ["", "setups:"]
    for row, tally in rated.items():
        warning = ", and no even row was found" if tally.favoured else ""
        lines.append(f"  - {row:{width}}  # village {tally.rate('village'):.0%}{warning}")
    return "\n".join(lines)


def _flow(value: dict[str, Any]) -> str:
    return yaml.safe_dump(
        value, default_flow_style=True, sort_keys=False, width=10**6, allow_unicode=True
    ).strip()

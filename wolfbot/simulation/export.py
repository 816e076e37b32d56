"""Results for other programs: JSON lines, and a suggestion as a ruleset file."""

from typing import Any

import yaml

from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.files.ruleset import as_written
from wolfbot.simulation.tally import Tally

_POOL_USERS = {"blind_pool": "blind", "ability_pool": "abilities"}


def as_record(players: int, tally: Tally) -> dict[str, Any]:
    worths = tally.worths()
    return {
        "players": players,
        "games": tally.games,
        "village": tally.wins["village"],
        "wolves": tally.wins["wolves"],
        "nobody": tally.wins["nobody"],
        "others": tally.others,
        "village_interval": [round(end, 4) for end in tally.interval("village")],
        "wolves_interval": [round(end, 4) for end in tally.interval("wolves")],
        "mean_days": round(tally.days / tally.games, 2),
        "lopsided": tally.favoured,
        "worth": {
            role: {
                "gain": round(worth.gain, 4),
                "margin": round(worth.margin, 4),
                "real": worth.is_real(len(worths)),
            }
            for role, worth in worths.items()
        },
    }


def as_ruleset_file(ruleset: Ruleset, tallies: dict[int, Tally], command: str) -> str:
    """The file extends no other ruleset, and leaves out values that are the defaults."""
    written, defaults = as_written(ruleset), as_written(Ruleset(()))
    rows = written.pop("setups")
    lines = [
        f"# Made by: {command}",
        "# A rate is the village's share of the games that either team won, among those that chose",
        "# the row. They are of computer play. People will differ.",
    ]
    parts = [part for row in rows for part in (row, *row.get("one_of", ()))]
    for key, value in written.items():
        if key not in defaults:  # roles and pools, by name
            lines += [
                f"{key}:",
                *(f"  {_one_line_yaml({name: each})[1:-1]}" for name, each in value.items()),
            ]
            continue
        if key in _POOL_USERS:
            needed = any(_POOL_USERS[key] in part for part in parts)
        else:
            needed = value != defaults[key]
        if needed and isinstance(value, dict):
            value = {name: part for name, part in value.items() if part != defaults[key][name]}
        if needed:
            lines.append(_one_line_yaml({key: value})[1:-1])

    sized = zip(rows, tallies.items(), strict=True)
    rated = {_one_line_yaml(row | {"players": size}): tally for row, (size, tally) in sized}
    width = max(map(len, rated))
    lines += ["", "setups:"]
    for row, tally in rated.items():
        warning = ", and no even row was found" if tally.favoured else ""
        share = tally.wins["village"] / (tally.decided or 1)
        lines.append(f"  - {row:{width}}  # village {share:.0%}{warning}")
    return "\n".join(lines)


def _one_line_yaml(value: dict[str, Any]) -> str:
    return yaml.safe_dump(
        value, default_flow_style=True, sort_keys=False, width=10**6, allow_unicode=True
    ).strip()

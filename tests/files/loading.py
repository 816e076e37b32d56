"""Loading a ruleset from text, as if an admin had saved it as house.yaml."""

from pathlib import Path

import pytest

from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.files.problems import BadInput
from wolfbot.files.ruleset import load_ruleset

ROWS = "setups:\n  - {players: 5-9, wolves: 1}\n"

HOUSE = """\
name: house
description: Blind roles, café style.
rules:
  first_phase: by_count
  lynch: majority
  confirm: false
timers: {day: 300, night: 90, gallows: 20}
blind_pool: [seer, investigator, guardian, angel, silver_bullet]
assure: [[seer, investigator], [guardian]]
never_together: [[seer, investigator]]
ability_pool: [wizard, fighter]
alpha_chance: 0.5
siblings: {min_players: 9, chance: 0.25, size: 2}
setups:
  - {players: 7-8, wolves: 2, roles: [seer, guardian]}
  - players: 9
    wolves: 2
    blind: 3
    abilities: 1
  - {players: 10, wolves: 1, roles: [doctor, hunter], discard: 2}
"""


def load(folder: Path, content: str | bytes, file="house.yaml") -> Ruleset:
    (folder / file).write_bytes(content.encode() if isinstance(content, str) else content)
    return load_ruleset(file, base=folder)


def complaints(folder: Path, content: str | bytes) -> list[str]:
    """The lines of the refusal, with the folder left off."""
    with pytest.raises(BadInput) as refusal:
        load(folder, content)
    return str(refusal.value).replace(f"{folder}/", "").splitlines()


def assert_refused(folder: Path, content: str | bytes, line: int | None, cause: str, mend: str):
    (complaint,) = complaints(folder, content)
    assert complaint.startswith(f"house.yaml, line {line}: " if line else "house.yaml: ")
    assert cause in complaint
    assert mend in complaint.partition(cause)[2]

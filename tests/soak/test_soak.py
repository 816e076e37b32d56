from functools import lru_cache
from unittest.mock import patch

import pytest

from tests.soak.checks.memory import Size, judge_memory
from tests.soak.findings import Findings
from tests.soak.launcher import megabytes_held
from tests.soak.plan import Plan
from tests.soak.plants import PLANTS
from tests.soak.rulesets import GENERATED
from tests.soak.run import soak

# The private table takes the first.
RULESETS = ("pure", "lykos", "aiwolf", "chaos", "hollow", "classic", GENERATED)


def test_a_short_soak_finds_no_fault(tmp_path):
    games = len(RULESETS)
    soak(Plan(games=games, channels=games - 1, rulesets=RULESETS), tmp_path, findings := Findings())
    assert not findings.faults, f"{findings}\nTranscripts are in {tmp_path}."
    assert set(findings.games) == set(RULESETS)
    assert findings.abuse["bot killed"]
    assert findings.happened["games at a private table"]
    assert findings.happened["games with guests"] > 1
    for check in ("private sentences", "prompts", "arrivals", "taps", "pages with the whole story"):
        assert findings.checked[check], check


def test_every_plant_still_finds_what_it_replaces():
    try:
        for plant in PLANTS.values():
            plant()
    finally:
        patch.stopall()


@pytest.mark.parametrize(
    ("megabytes", "faults"),
    [
        (lambda games: 50 + games / 100, 2),
        (lambda games: 50 + 10 * (games > 400) + 10 * (games > 800), 0),
        (lambda games: 50 + min(games, 200) / 10, 0),
    ],
)
def test_memory_fails_for_steady_growth_and_not_for_a_step_or_warming_up(megabytes, faults):
    sizes = [Size(games, megabytes(games), 2 * megabytes(games)) for games in range(1000)]
    judge_memory("a bot", sizes, findings := Findings())
    assert len(findings.faults) == faults


@pytest.mark.parametrize(("limit", "megabytes"), [(None, 3), (10, 0)])
def test_what_a_cache_keeps_is_held_unless_it_has_a_limit(limit, megabytes):
    kept = lru_cache(limit)(bytes)
    before = megabytes_held(kept)
    kept(3 * 2**20)
    assert megabytes_held(kept) - before == pytest.approx(megabytes, abs=0.5)

"""Shipped and made-up definitions, changed a little, are refused clearly or can be played."""

import io
import re
from functools import cache
from random import Random

import pytest
import yaml
from rich.console import Console

from tests.files.loading import load
from tests.support.mutating import mutated, parts_of, values_by_key
from tests.support.random_play import MADE_RULESETS, MORE, random_move
from tests.support.random_roles import load_ruleset, written_ruleset
from tests.support.recorded_games import Recorder
from wolfbot.cli.ruleset_summary import show_ruleset
from wolfbot.files.package import RULESETS
from wolfbot.files.problems import BadInput
from wolfbot.files.ruleset import as_written
from wolfbot.replay.page import as_page
from wolfbot.simulation.playout import Playout, Sides
from wolfbot.web import page

ODD = [None, True, False, "", -1, 0, 1, 2, 10**9, 0.5, "0%", "100%", "{x}", "that", "plain", [], {}]
MOST_PHASES = 300


@cache
def makings(pattern):
    """The shipped files, and what to change them with."""
    paths = sorted(RULESETS.glob(pattern))
    whole = [yaml.load(path.read_text("utf-8"), yaml.CSafeLoader) or {} for path in paths]
    scraps = [*parts_of(whole)][1:] + ODD * len(whole)
    return list(zip(paths, whole, strict=True)), scraps, values_by_key(whole)


def changed(pattern, rng):
    files, scraps, alike = makings(pattern)
    path, written = rng.choice(files)
    return path, mutated(written, rng, scraps, alike)


def dealing(roles, players):
    row = {"players": players, "wolves": 2}
    for name, role in roles.items():
        is_wolf = role.get("pack") or "wolf" in str(role.get("extends"))
        is_trait = role.get("status") or role.get("trait")
        row.setdefault("traits" if is_trait else "pack" if is_wolf else "roles", []).append(name)
    return {"setups": [row]}


def changed_role(rng):
    path, role = changed("**/roles/*.yaml", rng)
    family, roles = path.parent.parent, {path.stem: role}
    mode = "pure" if family == RULESETS else family.name
    return {"extends": mode, "roles": roles} | dealing(roles, 8)


def changed_ruleset(rng):
    _, written = changed("*.yaml", rng)
    if str(parent := written.get("extends")).endswith(".yaml"):
        written["extends"] = f"{RULESETS}/{parent}"
    return written


def made_up(rng):
    written = written_ruleset(rng.randrange(MADE_RULESETS * MORE))
    written = written | dealing(dict(rng.sample(list(written["roles"].items()), 6)), 12)
    if rng.random() < 0.3:
        return written
    return mutated(written, rng, [*parts_of(written), *ODD], values_by_key(written))


def first_to_load(write, rng, folder):
    while True:
        try:
            return load(folder, yaml.dump(write(rng), Dumper=yaml.CSafeDumper, sort_keys=False))
        except BadInput as refusal:
            for line in str(refusal).splitlines():
                assert re.match(r".*\.yaml, line \d+: \S.* .*[.?]$|and perhaps more", line)


def play_at_a_table(ruleset, players, rng):
    """So that each event is worded, for IRC and in the replay, and some pages are drawn."""
    club = Recorder(theme=rng.choice(["default", "de", "es"]))
    club.begin(ruleset, [f"p{seat}" for seat in range(players)], rng.randrange(10**6))
    while game := club.table.game:
        assert game.state.turn < MOST_PHASES
        if rng.random() < 0.1:
            person = rng.choice(game.chairs).person
            page.regions(club.table, person)
            club.msg(person.id, rng.choice(["role", "stats", "roles", "status"]))
        club.play(random_move(game.state, rng))
    as_page(club.last())


@pytest.mark.parametrize("seed", range(2 * MORE))
@pytest.mark.parametrize("write", [changed_role, changed_ruleset, made_up])
def test_it_is_refused_with_its_line_or_is_described_and_played_to_the_end(write, seed, tmp_path):
    rng = Random(seed)
    ruleset = first_to_load(write, rng, tmp_path)
    show_ruleset(ruleset, (), Console(file=io.StringIO(), markup=False))
    assert load_ruleset(as_written(ruleset)) == ruleset
    players = rng.choice(ruleset.sizes()[:8])
    play_at_a_table(ruleset, players, rng)
    for level in ("random", "hard"):
        playout = Playout(ruleset, players, seed, Sides(level, level))
        while playout.state.phase != "over":
            assert playout.state.turn < MOST_PHASES, level
            playout.play_phase()

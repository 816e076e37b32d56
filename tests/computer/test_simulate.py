import json
import os
import pty
import signal
import subprocess
import sys
from random import Random

import pytest
from msgspec.structs import replace

from tests.computer.odds import exact_odds, plain_trial
from tests.computer.stage import shipped
from wolfbot import cli
from wolfbot.files.ruleset import load_ruleset
from wolfbot.simulation.tally import Tally, wilson

RANDOM = ("--village", "random", "--wolves", "random")


@pytest.fixture
def simulate(monkeypatch, capsys):
    def run(*args, status=0):
        monkeypatch.setattr(sys, "argv", ["wolfbot", "simulate", "--cores", "1", *args])
        assert cli.main() == status
        out, err = capsys.readouterr()
        assert not (out if status else err)
        return out or err

    return run


@pytest.mark.parametrize(
    ("players", "wolves", "published", "games"),
    [(6, 1, 46.67, 3000), (12, 2, 35.21, 1000), (17, 2, 33.95, 600)],
)
def test_random_play_agrees_with_the_exact_odds(players, wolves, published, games):
    exact = float(exact_odds(players, wolves))
    assert round(100 * exact, 2) == published
    tally = plain_trial(players, wolves, seed=1).play(range(games))
    assert abs(tally.rate("village") - exact) < 3 * (exact * (1 - exact) / games) ** 0.5


def test_the_interval_is_wilsons():
    assert wilson(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_json_is_one_line_for_each_size_and_nothing_else(simulate):
    out = simulate("witch-hunt", "--players", "4-6", "--games", "30", "--json", *RANDOM)
    lines = [json.loads(line) for line in out.splitlines()]
    assert [line["players"] for line in lines] == [4, 5, 6]
    assert all(x["village"] + x["wolves"] + x["nobody"] == x["games"] == 30 for x in lines)


def test_the_wins_of_loners_are_counted_apart_and_the_counts_add_up(simulate, tmp_path):
    file = tmp_path / "fools.yaml"
    file.write_text("setups: [{players: 6, wolves: 1, roles: [fool]}]")
    line = json.loads(simulate(str(file), "--games", "40", "--json", *RANDOM))
    assert list(line["others"]) == ["fool"]
    assert line["village"] + line["wolves"] + line["nobody"] + line["others"]["fool"] == 40
    assert "together: fool" in simulate(str(file), "--games", "40", *RANDOM)


def test_the_report_says_how_far_luck_could_have_moved_a_rate(simulate):
    args = ("pure", "--players", "5", "--games", "20", *RANDOM)
    line = json.loads(simulate(*args, "--json"))
    luck = max(abs(100 * end - 5 * line["village"]) for end in line["village_interval"])
    assert f"by up to {luck:.1f} points" in simulate(*args)


def test_of_many_roles_that_change_nothing_hardly_any_is_shown_as_real():
    dice, tally = Random(1), Tally(games=400)
    for game in range(400):
        roles = [*dice.sample(range(200), 20), *["boon"] * (game % 4 == 0)]
        tally.dealt.update(map(str, roles))
        if dice.random() < (0.9 if "boon" in roles else 0.4):
            tally.wins["village"] += 1
            tally.won_with.update(map(str, roles))
    worths = tally.worths()
    assert sum(abs(worth.gain) > worth.margin for worth in worths.values()) > 5
    assert [role for role, worth in worths.items() if worth.is_real(len(worths))] == ["boon"]


def test_a_level_sets_both_sides_unless_one_is_named(simulate):
    out = simulate("pure", "--players", "5", "--games", "1", "--level", "easy", "--wolves", "hard")
    assert "easy village against hard wolves" in out


def test_a_suggestion_draws_less_of_what_makes_a_row_lopsided(simulate, tmp_path):
    before, after = tmp_path / "before.yaml", tmp_path / "after.yaml"
    pools = "pools: {guns: [hunter, doctor, hunter]}\n"
    before.write_text(pools + "setups: [{players: 4, wolves: 1, draw: {guns: 3}}]")
    after.write_text(simulate(str(before), "--suggest", "--games", "60"))
    assert sum(draw.count for draw in load_ruleset(str(after)).row_for(4).draw) < 3


def test_the_seed_alone_decides_the_result(simulate):
    args = ("blind", "--players", "10", "--games", "20", "--json")
    assert simulate(*args) == simulate(*args, "--cores", "3") != simulate(*args, "--seed", "2")


def test_the_report_flags_a_lopsided_row_prices_blind_roles_and_says_who_played(simulate):
    out = simulate("blind", "--players", "12", "--games", "80", *RANDOM)
    for words in ("█", "to wolves", "silver_bullet", "computer play"):
        assert words in out


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["pur"], "pure"),
        (["pure", "--players", "4"], "no row for 4"),
        (["pure", "--players", "9-5"], "Write 5-9"),
        (["pure", "--players", "many"], "like 9 or 7-8"),
        (["pure", "--games", "0"], "--games"),
        (["pure", "--games", "lots"], "--games"),
        (["pure", "--cores", "0"], "--cores"),
        (["pure", "--wolves", "clever"], "smart, random"),
    ],
)
def test_bad_input_is_named_with_its_mend(simulate, args, words):
    assert words in simulate(*args, status=2)


def test_a_suggestion_loads_and_mends_a_lopsided_row(simulate, tmp_path):
    before, after = tmp_path / "before.yaml", tmp_path / "after.yaml"
    before.write_text("description: 'a: b'\nsetups: [{players: 8, wolves: 3}]")
    after.write_text(simulate(str(before), "--suggest", "--games", "100", *RANDOM))
    assert load_ruleset(str(after)).row_for(8).wolves == 1


@pytest.mark.parametrize("name", ["blind", "witch-hunt", "matrix6", "chaos"])
def test_a_suggestion_keeps_the_rest_of_the_ruleset(simulate, tmp_path, name):
    file = tmp_path / "even.yaml"
    file.write_text(simulate(name, "--suggest", "--players", "9", "--games", "2", *RANDOM))
    before, after = shipped(name), load_ruleset(str(file))
    assert replace(after.rules, first_phase=before.rules.first_phase) == before.rules
    assert after.book.roles.get("doctor") == before.book.roles.get("doctor")
    assert after.row_for(9).one_of == before.row_for(9).one_of
    kept = ("timers", "blind_pool", "assure", "never_together", "alpha_chance", "siblings", "pools")
    for key in kept:
        assert getattr(after, key) == getattr(before, key)


def test_a_terminal_shows_progress_and_ctrl_c_ends_every_process_quietly():
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "wolfbot", "simulate", "pure", "--games", "1000000"]
    process = subprocess.Popen(
        [*command, "--cores", "2"],
        stdout=subprocess.PIPE,
        stderr=terminal,
        env=os.environ | {"TERM": "xterm"},
        start_new_session=True,
        # A background job inherits an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    os.close(terminal)
    with os.fdopen(screen, "rb", buffering=0) as reader:
        shown = b""
        try:
            while b"games" not in shown:
                shown += reader.read(4096)
        finally:
            os.killpg(process.pid, signal.SIGINT)
        # The pipe closes only when the workers have gone too.
        assert process.communicate(timeout=60)[0] == b""
        assert process.returncode == 1
        assert b"Traceback" not in shown + reader.read(65536)

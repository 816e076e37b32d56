import json
import os
import pty
import signal
import subprocess
import sys

import pytest
from msgspec.structs import replace

from tests.computer.odds import exact_odds, plain_trial
from tests.computer.stage import shipped
from wolfbot import cli
from wolfbot.files.ruleset import load_ruleset
from wolfbot.simulation.tally import wilson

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


@pytest.mark.parametrize("name", ["blind", "witch-hunt"])
def test_a_suggestion_keeps_the_rest_of_the_ruleset(simulate, tmp_path, name):
    file = tmp_path / "even.yaml"
    file.write_text(simulate(name, "--suggest", "--players", "10", "--games", "2", *RANDOM))
    before, after = shipped(name), load_ruleset(str(file))
    assert replace(after.rules, first_phase=before.rules.first_phase) == before.rules
    for key in ("timers", "blind_pool", "assure", "never_together", "alpha_chance", "siblings"):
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

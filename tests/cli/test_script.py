import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.club import built_ins
from tests.support.command_line import wolfbot
from wolfbot.cli.script import play_script
from wolfbot.files.problems import BadInput
from wolfbot.files.script import load_script

SCRIPT = """\
ruleset: blind
rules: {first_phase: night, confirm: false}
seats:
  no: seer
  007: werewolf+alpha+wizard
  cat: villager+sibling
  dan: investigator+sibling
  eve: silver_bullet
moves: |
  no: see 007
  007: kill cat
  007: scry no
  dan: investigate cat
  eve: shoot 007
  eve: dance
  clock
"""


@pytest.fixture
def play(tmp_path):
    def play(text):
        path = tmp_path / "blind.yaml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return list(play_script(load_script(path), built_ins()))

    return play


def test_json_gives_each_event_its_audience_and_its_fixed_fields(tmp_path):
    (tmp_path / "game.yaml").write_text(SCRIPT)
    done = wolfbot("script", "--json", tmp_path / "game.yaml")
    *events, summary = map(json.loads, done.stdout.splitlines())
    watched = {"target": "cat", "role": None, "pack": True, "wolf": "007", "assassin": False}
    for expected in (
        {"event": "died", "to": "all", "player": "cat", "shown": "not_wolf"},
        {"event": "vision", "to": ["no"], "target": "007", "role": "werewolf", "sibling": False},
        {"event": "scrying", "to": ["007"], "target": "no", "seer": True},
        {"event": "watch", "to": ["dan"], **watched},
    ):
        assert any(expected.items() <= event.items() for event in events), expected
    refusals = [(e["to"], e["reason"]) for e in events if e["event"] == "refused"]
    assert refusals == [(["eve"], "only_by_day"), (["eve"], "unknown")]
    assert all(event["text"] for event in events)
    assert summary.pop("cards")["007"] == "werewolf+alpha+wizard"
    assert summary == {
        "event": "summary",
        "phase": "day",
        "day": 1,
        "alive": ["no", "007", "dan", "eve"],
        "wounded": [],
        "winner": None,
        "winners": [],
    }


def test_a_move_after_the_end_is_refused_and_a_clock_is_harmless(play):
    *_, refusal, summary = play(SCRIPT + "  eve: shoot 007\n  dan: join\n  clock\n")
    assert (refusal["event"], refusal["to"], summary["winner"]) == ("refused", ["dan"], "village")


def test_a_list_of_names_is_dealt_by_the_ruleset_and_the_seed(play):
    deals = [play(f"seats: [a, b, c, d, e, f, g]\nseed: {seed}")[-1]["cards"] for seed in (1, 1, 2)]
    assert deals[0] == deals[1] != deals[2]
    assert list(deals[0].values()).count("werewolf") == 2


def test_a_script_as_people_save_it_plays_the_same(play):
    typed = SCRIPT.replace("silver_bullet", "Silver Bullet").replace("werewolf+", "wolf + ")
    typed = typed.replace("  clock", "  # dawn\n\n  Clock").replace("  dan: inv", "  dan : inv")
    assert play(typed.replace("\n", "\r\n").encode("utf-16")) == play(SCRIPT)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("eve: dance", "eev: dance", "line 15: moves: 'eev' has no seat. Did you mean 'eve'?"),
        ("  clock", "  clok", "line 16: moves: 'clok' is no move"),
        ("silver_bullet", "silver_bulet", "line 8: seats: unknown role 'silver_bulet'. Did you"),
        ("silver_bullet", "seer+alpha", "line 8: seats: a seer cannot be alpha"),
        ("silver_bullet", "werewolf+alpha", "line 3: seats: a pack has one alpha at most"),
        ("  eve: silver", "  CAT: silver", "line 8: seats: 'CAT' is seated twice"),
        ("confirm:", "confrim:", "line 2: unknown key 'confrim'. Did you mean 'confirm'?"),
        ("ruleset: blind", "ruleset: blnd", "line 1: no ruleset is named 'blnd'"),
    ],
)
def test_a_mistake_is_named_with_its_line(play, old, new, complaint):
    with pytest.raises(BadInput) as refusal:
        play(SCRIPT.replace(old, new))
    assert complaint in str(refusal.value)


@given(
    st.lists(
        st.tuples(st.integers(0, len(SCRIPT)), st.text(":[{ \n-+#a\t", max_size=3)), max_size=3
    )
)
def test_any_script_is_refused_or_played(tmp_path_factory, edits):
    path, text = tmp_path_factory.getbasetemp() / "fuzzed-script.yaml", SCRIPT
    for at, typed in edits:
        text = text[:at] + typed + text[at + 2 :]
    path.write_text(text)
    with suppress(BadInput):
        assert list(play_script(load_script(path), built_ins()))[-1]["event"] == "summary"

from random import Random

import pytest
from msgspec.structs import replace

from tests.support.recorded_games import AWKWARD, CATALOGUE, NAMES, Recorder, cards
from tests.support.shipped import OUR_RULESETS
from wolfbot.cli.script import play_script
from wolfbot.engine.events import Died, Remarked
from wolfbot.engine.language.ruleset import Row, Sizes
from wolfbot.engine.moves import Claim, Depart, Remark, Report, Timeout, Use
from wolfbot.files.script import load_script
from wolfbot.replay.as_script import as_script
from wolfbot.store.archive import Archive
from wolfbot.table.flow import game_flow


def comparable(entries):
    """A script has no remarks, and has one word for all forced departures."""
    return [
        replace(event, how="removed")
        if isinstance(event, Died) and event.how in ("absent", "idle", "left")
        else event
        for entry in entries
        for event in entry.events
        if not isinstance(event, Remarked)
    ]


@pytest.fixture
def round_trip(tmp_path, monkeypatch):
    """Checks that the exported script plays the same game, and returns its text."""
    entries, add_entry = [], Archive.add_entry

    def add_and_record(archive, game, position, entry):
        entries.append(entry)
        add_entry(archive, game, position, entry)

    monkeypatch.setattr(Archive, "add_entry", add_and_record)

    def check(played):
        text = "\n".join(as_script(played))
        (tmp_path / "game.yaml").write_text(text, "utf-8")
        script = load_script(tmp_path / "game.yaml")
        entries.clear()
        *told, summary = play_script(script, CATALOGUE)
        state = played.game.state
        original = played.entries if state.winner else played.entries[:-1]
        assert script.ruleset == state.ruleset
        assert comparable(entries) == comparable(original)
        assert (summary["winner"], list(summary["cards"])) == (state.winner, played.names)
        assert not [line for line in told if line["event"] == "refused"]
        return text

    return check


@pytest.mark.parametrize("ruleset", [*OUR_RULESETS, "lykos"])
def test_random_games_with_awkward_nicks_play_the_same_from_their_scripts(ruleset, round_trip):
    for seed in range(5):
        rng, club = Random(f"{ruleset}{seed}"), Recorder()
        size = CATALOGUE.rulesets[ruleset].nearest_size(5 + 3 * seed)
        club.begin(ruleset, rng.sample(AWKWARD, size), seed=rng.getrandbits(120))
        assert f"\nruleset: {club.game.state.ruleset.name}\n" in round_trip(
            club.play_at_random(rng)
        )


@pytest.mark.parametrize("theme", ["default", "mafia", "starship"])
def test_a_game_of_computers_plays_the_same_with_their_moves_confirmed(theme, round_trip):
    club = Recorder(theme=theme)
    club.begin("blind", AWKWARD[:10], computers=True)
    text = round_trip(club.let_computers_finish())
    assert " yes\n" in text
    assert (f"theme: {theme}" in text) == (theme != "default")


def test_a_changed_ruleset_is_written_out(round_trip):
    blind, club = CATALOGUE.rulesets["blind"], Recorder()
    club.begin(replace(blind, rules=replace(blind.rules, confirm=False)), NAMES, computers=True)
    text = round_trip(club.let_computers_finish())
    assert "confirm: false" in text


def test_blind_roles_that_were_put_aside_are_put_aside_again(round_trip):
    row, club = Row(Sizes(7, 7), wolves=2, blind=3, discard=2), Recorder()
    club.begin(replace(CATALOGUE.rulesets["blind"], name="house", setups=(row,)), NAMES[:7])
    round_trip(club.play_at_random(Random(1)))


def test_a_claim_about_a_player_called_seer_is_no_claim_to_be_one(round_trip):
    club = Recorder()
    club.begin("pure", ["seer", "angel", "not", "wolf", "clock", "no"])
    reports = Report(0, "guardian"), Report(1, "not_wolf"), Report(2, "werewolf")
    club.play(Claim(4, None, reports), Remark(5, "hunch", 3))
    assert "\n  # <no> " in round_trip(club.stop())


def test_departures_are_written_as_leave_or_remove(round_trip):
    club = Recorder()
    club.begin("pure", NAMES, cards=cards("werewolf", *["villager"] * 8))
    club.play(Depart((1,), "left"), Depart((2, 3), "removed"), Depart((4,), "idle"))
    assert round_trip(club.stop()).endswith("bob: leave\n  remove cat dan\n  remove eve  # idle")


@pytest.mark.parametrize("move", [Use(0, "kill", (1,), True), Use(0, "scry", (3,), True)])
def test_a_computer_that_takes_over_confirms_no_question_left_open(move, round_trip):
    club = Recorder()
    club.begin("pure", NAMES[:5], cards=cards("werewolf+wizard", *["villager"] * 4))
    club.play(Use(0, "kill", (1,)), Use(0, "scry", (2,)))
    with club.tables.at(club.table):
        game_flow.depart(club.table, club.game, [0], "left")
    club.play(move, Timeout(1))
    assert "ann.bot: " in round_trip(club.stop())


def test_a_player_who_turned_is_seated_with_the_card_that_he_was_dealt(round_trip):
    club = Recorder()
    club.begin("classic", NAMES[:7], cards=cards("werewolf", "traitor", *["villager"] * 5))
    club.play(Depart((0,), "left"))
    assert "  bob: traitor\n" in round_trip(club.stop())

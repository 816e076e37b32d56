import pytest
from msgspec.structs import replace

from tests.files.loading import ROWS, complaints, load
from wolfbot.files.catalogue import Catalogue
from wolfbot.files.lookup import MAX_EXTENDS
from wolfbot.files.problems import BadInput
from wolfbot.files.ruleset import load_ruleset
from wolfbot.settings import Bot, Config, Server

BLIND = load_ruleset("blind")


def rulesets_with(folder):
    return Catalogue(Config(Server("irc.example"), (), Bot(rulesets=str(folder)))).rulesets


def test_all_is_inherited_but_the_name_and_the_description(tmp_path):
    assert load(tmp_path, "extends: Blind") == replace(BLIND, name="house", description="")


def test_mappings_merge_however_their_keys_are_spelt(tmp_path):
    house = load(tmp_path, "extends: blind\nRules: {Reveal Killed: role}\nsiblings: {size: 3}")
    assert house.rules == replace(BLIND.rules, reveal_killed="role")
    assert house.siblings == replace(BLIND.siblings, size=3)


@pytest.mark.parametrize("empty", ["[]", ""])
def test_lists_replace(tmp_path, empty):
    house = load(tmp_path, f"extends: blind\nassure: {empty}\n{ROWS}")
    assert (house.assure, house.sizes()) == ((), [5, 6, 7, 8, 9])


def test_a_path_starts_from_the_file_that_names_it_and_the_nearest_file_wins(tmp_path):
    (tmp_path / "old").mkdir()
    (tmp_path / "old/first.yml").write_text(f"timers: {{day: 1, night: 1, gallows: 1}}\n{ROWS}")
    (tmp_path / "old/second.yaml").write_text("extends: first.yml\ntimers: {day: 2, night: 2}")
    timers = load(tmp_path, "extends: old/second.yaml\ntimers: {day: 3}").timers
    assert (timers.day, timers.night, timers.gallows) == (3, 2, 1)


def test_an_admins_file_may_hide_a_built_in_one_and_extend_it(tmp_path):
    (tmp_path / "blind.yaml").write_text("extends: blind\nalpha_chance: 1")
    hiding = rulesets_with(tmp_path)["blind"]
    assert (hiding.alpha_chance, hiding.setups) == (1, BLIND.setups)


def test_a_built_in_ruleset_extends_built_in_ones_whatever_hides_them(tmp_path):
    (tmp_path / "basic.yaml").write_text(ROWS)
    assert load_ruleset("doctor", [tmp_path]) == load_ruleset("doctor")


def test_a_loop_is_refused_where_it_closes(tmp_path):
    (tmp_path / "other.yaml").write_text("name: other\nextends: house")
    assert complaints(tmp_path, "extends: other") == [
        "other.yaml, line 2: extends: a loop (house -> other -> house). Remove one 'extends'."
    ]


def test_a_chain_past_the_limit_is_refused(tmp_path):
    for link in range(MAX_EXTENDS + 5):
        (tmp_path / f"link{link}.yaml").write_text(f"extends: link{link + 1}")
    (complaint,) = complaints(tmp_path, "extends: link0")
    assert f"line 1: extends: over the limit of {MAX_EXTENDS} files deep. Merge" in complaint


@pytest.mark.parametrize(
    "mistake", ["rules: {lynch: most}", "  - {players: 10, wolves: 1, roles: angel}"]
)
def test_a_parents_mistake_is_placed_in_the_parent(tmp_path, mistake):
    (tmp_path / "parent.yaml").write_text(ROWS + mistake)
    (complaint,) = complaints(tmp_path, "extends: parent")
    assert complaint.startswith("parent.yaml, line 3: ")


def test_a_folders_mistakes_are_all_reported_and_each_once(tmp_path):
    (tmp_path / "parent.yaml").write_text(ROWS + "alpha_chance: 2")
    (tmp_path / "child.yaml").write_text("extends: parent\nnaem: child")
    with pytest.raises(BadInput) as refusal:
        rulesets_with(tmp_path)
    places = [line.split(": ")[0] for line in str(refusal.value).splitlines()]
    assert places == [f"{tmp_path}/child.yaml, line 2", f"{tmp_path}/parent.yaml, line 3"]

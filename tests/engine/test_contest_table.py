"""`aiwolf`: sealed votes, a second vote on a tie, and then a lot."""

from msgspec.structs import asdict

from tests.engine.table import Table
from tests.support.club import Club
from wolfbot.files.ruleset import load_ruleset

TIE = "wolf,possessed vote seer; seer,v1 vote wolf; v2 vote v1"


def aiwolf(cards="wolf possessed seer", villagers=2, seed=1):
    ruleset = load_ruleset("aiwolf")
    return Table(
        cards, villagers, ruleset=ruleset, seed=seed, **asdict(ruleset.rules) | {"confirm": False}
    )


def test_on_the_first_night_only_the_seer_acts_and_the_possessed_seems_human():
    table = aiwolf("wolf possessed seer bodyguard")
    assert table.refusal("wolf kill v1") == table.refusal("bodyguard guard v1") == "not_yet"
    table.play("seer see possessed; clock")
    assert (table.dead, table.told("checked", "wolf")) == (set(), [False])


def test_nobody_sees_a_vote_until_all_are_cast():
    one = aiwolf().play("clock; wolf,possessed,v1 vote seer")
    other = aiwolf().play("clock; wolf,possessed vote v2; v1 vote wolf")
    assert (one.heard_by("seer"), one.view("seer")) == (other.heard_by("seer"), other.view("seer"))
    assert [vote.choice for vote in one.view("v1").public.votes] == [one.seat("seer")]
    assert one.refusal("v2 abstain") == "no_abstaining"
    one.play("seer,v2 vote wolf")
    assert (len(one.told("voted", "player")), one.told("died", "player", "shown")) == (
        5,
        [("seer", None)],
    )


def test_a_tie_gets_one_more_vote_and_then_a_lot():
    table = aiwolf().play(f"clock; {TIE}")
    assert (table.phase, table.state.day, table.state.votes) == ("day", 1, ())
    lots = [aiwolf(seed=seed).play(f"clock; {TIE}; {TIE}").dead for seed in range(12)]
    assert set(map(frozenset, lots)) == {frozenset({"wolf"}), frozenset({"seer"})}


def test_the_medium_learns_the_side_of_the_hanged():
    table = aiwolf("wolf wolf medium", 3).play("clock; v1,v2,v3,medium,wolf,wolf2 vote wolf")
    assert table.told("checked", "to", "wolf") == [("medium", True)]


def test_at_a_table_votes_are_cast_in_private_and_no_answer_shows_them():
    cards = {"wes": "werewolf", "sam": "seer"} | dict.fromkeys(["ann", "bob", "cat"], "villager")
    club = Club().deal(cards, "aiwolf", first_phase="day")
    assert "Your vote is for wes." in club.msg("sam", "vote wes")
    assert club.wait(2) == "Sealed votes are in from sam."
    assert club.say("ann", "!votes").startswith("Sealed votes are in from sam.")
    assert club.say("ann", "!votes 1") == club.say("ann", "!votes")
    for voter, choice in {"ann": "wes", "wes": "sam", "bob": "sam", "cat": "ann"}.items():
        club.msg(voter, f"vote {choice}")
    assert "It is a tie between wes and sam." in club.told(None)
    club.wait(1)
    assert not club.table.awaits_delivery

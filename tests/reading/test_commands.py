"""Reading whom a command is aimed at, and what a `!claim` claims."""

from dataclasses import replace

import pytest

from tests.reading.trials import reader
from wolfbot.reading.arguments import Aim, Unclear, read_aim
from wolfbot.reading.claims import read_claim
from wolfbot.reading.names import Names

NAMES = ["sam", "noah", "ford", "tom", "meg", "theo", "helen", "wes", "Ada.bot", "adam", "onyx"]
READER = reader(NAMES)


def aim(typed, reader=READER, count=1):
    return read_aim(reader, typed.split(), 0, range(len(reader.names.names)), count)


def aimed(typed, reader=READER, count=1):
    return " ".join(reader.names.names[seat] for seat in aim(typed, reader, count).seats)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("for wes", "wes"),
        ("to lynch wes", "wes"),
        ("out “Wes”", "wes"),
        ("on @noa, he lied", "noah"),
        ("wes, tom is clear", "wes"),
        ("ada", "Ada.bot"),
        ("@the", "theo"),
        ("me", "sam"),
    ],
)
def test_the_one_player_that_is_meant(typed, meant):
    assert aimed(typed) == meant


@pytest.mark.parametrize(
    "typed",
    [
        *("for", "to", "on", "no", "the wolf", "he", "no idea", "not wes", "me too", "ad", "wse"),
        *("wes or tom", "wes tom", "wes,tom", "wes and tom", "nobody knows", "no one but wes"),
    ],
)
def test_a_small_word_or_two_readings_name_nobody(typed):
    with pytest.raises(Unclear):
        aim(typed)


def test_a_nick_that_is_a_small_word_can_be_named():
    odd = reader(["sam", "for", "no", "me", "nobody", "wes"])
    typed = ["for", "no", "me", "nobody", "for wes", "for for", "for, he lied"]
    assert [aimed(each, odd) for each in typed] == [
        "for",
        "no",
        "me",
        "nobody",
        "wes",
        "for",
        "for",
    ]
    assert aim("no lynch", odd).instead == "nobody"


@pytest.mark.parametrize("typed", ["no lynch", "No-Lynch", "nobody", "for no one today", "nl"])
def test_nobody(typed):
    assert aim(typed).instead == "nobody"


def test_what_follows_the_name():
    assert aim("wes yes") == Aim((7,), confirmed=True)
    assert aim("wes, please") == Aim((7,))
    assert aim("wes yes or no") == Aim((7,), has_chatter=True)
    assert aim("wes, he is the seer") == aim("wes because he lied") == Aim((7,))
    assert aim("wes, he is the seer, but not yet").has_chatter
    assert aimed("wes and me", count=2) == "wes sam"


def test_an_earlier_nick_means_its_holder_unless_another_has_it_now():
    renamed = replace(READER, names=Names(["sam", "bob_away", "Kit"], [("bob", 1), ("kit", 1)]))
    assert [aimed(typed, renamed) for typed in ("BOB", "kit")] == ["bob_away", "Kit"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("seer wes wolf tom clear", "seer wes=werewolf tom=not_wolf"),
        ("seer I checked wes, he is a wolf", "seer wes=werewolf"),
        ("seer wes is evil and tom is not", "seer wes=werewolf tom=not_wolf"),
        ("seer wes, tom wolves", "seer wes=werewolf tom=werewolf"),
        ("seer wes not wolf, honest", "seer wes=not_wolf"),
        ("seer wes was a fool", "seer wes=fool"),
        ("seer sam villager", "seer sam=villager"),
        ("seer wes not guardian", "seer"),
        ("a poor little villager", "villager"),
        ("villager and proud of it", "villager"),
        ("doctor obviously you fools", "doctor"),
        ("wolf", "werewolf"),
        ("none", "None"),
    ],
)
def test_a_claim(typed, meant):
    claim = read_claim(READER, typed, 0)
    reports = (f"{NAMES[report.target]}={report.seen}" for report in claim.reports)
    assert " ".join([str(claim.role), *reports]) == meant


def test_a_denial_is_no_claim():
    assert read_claim(READER, "not seer", 0) is None


def test_a_role_is_claimed_though_it_is_someones_nick():
    claim = read_claim(reader(["sam", "seer", "wes"]), "seer wes wolf seer clear", 0)
    assert (claim.role, [report.target for report in claim.reports]) == ("seer", [2, 1])


@pytest.mark.parametrize(
    ("typed", "count", "meant"),
    [("on wes", 1, "wes"), ("on wes", 2, "on wes"), ("on wes tom", 2, "wes tom"), ("on", 1, "on")],
)
def test_a_nick_that_is_a_small_word_is_a_target_when_one_is_missing(typed, count, meant):
    assert aimed(typed, reader(["sam", "on", "wes", "tom"]), count) == meant


def test_removing_a_vote_is_not_read_as_casting_it():
    with pytest.raises(Unclear):
        aim("remove wes")

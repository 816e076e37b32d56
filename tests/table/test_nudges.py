"""Private reminders at night, and the time allowed for moves that went astray."""

import pytest

from tests.support.club import SEVEN, Club

NIGHT = 120


def at_night(cards=SEVEN, **rules):
    return Club().deal(cards, first_phase="night", **rules)


def nudged(club, seconds):
    mark = len(club.lines)
    club.wait(seconds)
    return {line.to: line.text for line in club.lines[mark:] if line.event == "reminder"}


def may_drop(club):
    club.tables.allow_for_lost_moves(club.table, 13)


def length_of_night(club, each_second=lambda: None):
    began = club.table.now
    while club.state.phase == "night":
        each_second()
        club.wait(1)
    return club.table.now - began


def test_whoever_is_awaited_is_nudged_early_and_once_more_near_the_end():
    club = at_night()
    club.msg("gus", "pass")
    club.msg("sam", "see ann")
    assert not nudged(club, 19)
    early = nudged(club, 2)
    assert set(early) == {"wes", "wyn", "sam"}
    assert "kill NAME" in early["wes"]
    assert "Look into ann?" in early["sam"]
    club.msg("sam", "yes")
    assert not nudged(club, 60)
    assert set(nudged(club, 20)) == {"wes", "wyn"}


def test_a_villager_is_nudged_only_where_the_night_waits_for_everyone():
    assert "say pass" in nudged(at_night(night_waits_for="everyone"), 21)["ann"]


def test_nobody_is_nudged_by_day():
    assert not nudged(Club().deal(first_phase="day"), 290)


def test_the_awaited_are_asked_again_only_once_the_server_lets_their_answers_through():
    club = at_night()
    club.wait(15)
    may_drop(club)
    assert not nudged(club, 12)
    assert "lost" in nudged(club, 2)["sam"]


@pytest.mark.parametrize("seer", ["seer", "villager"])
def test_the_time_allowed_is_the_same_whoever_is_awaited(seer):
    club = at_night(SEVEN | {"sam": seer})
    may_drop(club)
    may_drop(club)
    assert length_of_night(club) == NIGHT + 13


def test_a_night_in_which_all_have_moved_ends_as_early_as_ever():
    club = at_night()
    may_drop(club)
    for name in ("wes", "wyn", "sam", "gus"):
        club.msg(name, "pass")
    assert length_of_night(club) == club.state.ruleset.timers.night_min


def test_a_flooder_can_double_a_night_at_most_and_not_the_day_after():
    club = at_night()
    assert length_of_night(club, lambda: may_drop(club)) == 2 * NIGHT
    may_drop(club)
    assert "5:00" in club.msg("ann", "time")


@pytest.mark.parametrize("name", ["sam", "ann"])
def test_whoever_comes_back_late_in_the_night_has_time_to_move_with_a_role_or_without(name):
    club = at_night()
    club.wait(100)
    everyone = dict(club.people)
    club.tables.note_presence(club.table, {n: p for n, p in everyone.items() if n != name}, set())
    club.wait(15)
    club.tables.note_presence(club.table, everyone, set())
    assert length_of_night(club) == 30

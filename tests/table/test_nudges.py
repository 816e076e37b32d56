"""Private reminders at night, and the time allowed for moves that went astray."""

import re

import pytest

from tests.support.club import SEVEN, Club
from tests.support.shipped import OUR_RULESETS
from tests.support.web_front import Web
from wolfbot.table.flow.nudges import LAST_CALL, note_choosing
from wolfbot.table.person import HOME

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


def all_answer(club, but=()):
    for name in set(club.alive) - set(but):
        club.msg(name, "pass")


def test_the_silent_are_warned_halfway_through_the_lull_and_told_when_it_has_run_out():
    club = at_night()
    all_answer(club, but=("wes", "sam", "ann"))
    club.msg("sam", "see ann")
    assert not nudged(club, 17)
    warned = nudged(club, 2)
    assert "kill NAME" in warned["wes"]
    assert "Look into ann?" in warned["sam"]
    assert "suspect NAME" in warned["ann"]
    assert "bob" not in warned
    assert "Dawn comes in 0:18" in club.told(None)
    assert length_of_night(club) == 17
    assert "did not count" in club.told("sam")
    assert all("made no move" in club.told(name) for name in ("wes", "ann"))
    assert "made no move" not in club.told("bob") + club.told("sam")


@pytest.mark.parametrize("ruleset", OUR_RULESETS)
@pytest.mark.parametrize("silent", ["sam", "ann", "wyn"])
def test_one_silent_player_costs_the_same_whatever_his_card(ruleset, silent):
    club = Club().deal(ruleset=ruleset, first_phase="night")
    club.wait(10)
    for name in set(SEVEN) - {silent}:
        club.msg(name, "kill cat yes" if name in ("wes", "wyn") else "pass")
    assert length_of_night(club) == 36 + (LAST_CALL if club.state.book.shows_the_victim else 0)


def test_where_the_victim_is_shown_the_warning_gives_the_time_of_the_choice_and_of_dawn():
    club = Club().deal(ruleset="hollow")
    assert re.search(r"Dawn comes in 0:38.*victim must be chosen within 0:18", club.wait(18))
    club.wait(23)
    assert "0:15 left" in club.say("ann", "!time")
    assert length_of_night(club) == 15


@pytest.mark.parametrize("name", ["wes", "ann"])
def test_someone_who_is_still_making_up_his_mind_is_not_cut_off(name):
    club = at_night()
    assert length_of_night(club, lambda: club.msg(name, "hmm")) == NIGHT


def test_someone_who_has_answered_cannot_hold_the_night_open():
    club = at_night()
    club.msg("ann", "pass")
    assert length_of_night(club, lambda: club.msg("ann", "hmm")) == 36


def test_wolves_who_disagree_are_told_so():
    club = at_night(confirm=False)
    all_answer(club)
    club.msg("wes", "kill ann")
    assert {name: "not agreed" in text for name, text in nudged(club, 19).items()} == {
        "wes": True,
        "wyn": True,
    }


def test_a_long_night_has_a_long_lull_and_someone_alone_has_none():
    assert length_of_night(at_night(timers={"night": 600})) == 180
    assert length_of_night(at_night(computers=set(SEVEN) - {"ann"})) == NIGHT


def test_role_shows_the_pack_as_it_is_now_and_tonights_choice():
    club = at_night(confirm=False)
    club.msg("wes", "kill ann")
    assert "wyn" in club.msg("wes", "role")
    club.msg("wyn", "leave")
    told = club.msg("wes", "role")
    assert "wyn" not in told
    assert "chosen ann" in told


def test_nobody_is_nudged_by_day():
    assert not nudged(Club().deal(first_phase="day"), 290)


def test_the_awaited_are_asked_again_only_once_the_server_lets_their_answers_through():
    club = at_night()
    club.wait(15)
    may_drop(club)
    assert not nudged(club, 12)
    assert "lost" in nudged(club, 2)["sam"]


def test_a_move_dropped_while_the_prompts_are_still_going_out_is_asked_for_again():
    club = Club().deal(first_phase="day")
    club.msg("boss", "skip")
    assert club.table.is_night and club.table.awaits_delivery
    may_drop(club)
    assert "lost" in nudged(club, 14)["sam"]


@pytest.mark.parametrize("seer", ["seer", "villager"])
def test_the_time_allowed_is_the_same_whoever_is_awaited(seer):
    club = at_night(SEVEN | {"sam": seer})
    may_drop(club)
    may_drop(club)
    assert length_of_night(club) == 36 + 13


def test_a_night_in_which_all_have_moved_ends_as_early_as_ever():
    club = at_night()
    may_drop(club)
    all_answer(club)
    assert length_of_night(club) == club.state.ruleset.timers.night_min


def test_a_flooder_can_double_a_night_at_most_and_not_the_day_after():
    club = at_night()
    assert length_of_night(club, lambda: may_drop(club)) == 2 * NIGHT
    may_drop(club)
    assert "5:00" in club.msg("ann", "time")


@pytest.mark.parametrize("name", ["sam", "ann"])
def test_whoever_comes_back_late_in_the_night_has_time_to_move_with_a_role_or_without(name):
    club = at_night(timers={"night_min": NIGHT})
    club.wait(100)
    everyone = dict(club.people)
    club.tables.note_presence(
        club.table, HOME, {n: p for n, p in everyone.items() if n != name}, set()
    )
    club.wait(15)
    club.tables.note_presence(club.table, HOME, everyone, set())
    assert length_of_night(club) == 30


def night_with_guests(**rules):
    web = Web()
    club = Club(fronts=[web])
    club.people |= {name: web.enter(name) for name in ("sam", "ann")}
    club.deal(first_phase="night", **rules)
    club.host.timekeeper.delivered("web", club.table)
    return club


def test_guests_get_time_to_read_their_cards_on_the_first_night_only():
    club = night_with_guests()
    assert length_of_night(club) == 66
    club.skip()
    club.host.timekeeper.delivered("web", club.table)
    assert length_of_night(club) == 36


@pytest.mark.parametrize("waits_for", ["actors", "everyone"])
@pytest.mark.parametrize("name", ["sam", "ann"])
def test_touching_a_page_puts_dawn_off_until_he_has_moved_whatever_his_card(name, waits_for):
    def touch():
        with club.tables.at(club.table):
            note_choosing(club.table, club.people[name])

    club = night_with_guests(night_waits_for=waits_for)
    assert length_of_night(club, touch) == NIGHT
    club = night_with_guests(night_waits_for=waits_for)
    club.tables.hear(club.people[name], "!pass", club.table, in_private=True)
    assert length_of_night(club, touch) == 66

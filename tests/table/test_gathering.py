"""Votes, the rotation, what goes with a person, and the next table."""

import random
from collections import Counter
from copy import copy

import pytest
from msgspec.structs import replace

from tests.support.club import ADMIN, SEVEN, Club, built_ins
from wolfbot.files.catalogue import Rulesets

FIVE = ("ann", "bob", "cat", "dan", "eve")


def names(club):
    return [chair.name for chair in club.table.chairs]


def ruleset(club):
    return club.table.next_game.ruleset().name


def test_the_most_votes_win_the_latest_breaks_a_tie_and_each_person_has_one():
    club = Club()
    club.gather(*FIVE)
    for name, choice, leader in [
        ("ann", "blind", "blind"),
        ("bob", "basic", "basic"),
        ("cat", "blind", "blind"),
        ("bob", "basic", "blind"),
        ("cat", "basic", "basic"),
    ]:
        club.say(name, f"!ruleset {choice}")
        assert ruleset(club) == leader
    assert "Votes: basic 2, blind 1." in club.say("zed", "!ruleset")


def test_joining_with_a_rulesets_name_votes_for_it():
    club = Club()
    club.say("ann", "!join witch hunt")
    club.say("bob", "!join please")
    assert (names(club), ruleset(club)) == (["ann", "bob"], "witch-hunt")


def test_a_persons_choices_waits_and_computers_go_with_him_and_do_not_come_back():
    club = Club(lobby_wait=10)
    club.gather("ann", "rex")
    club.say("ann", "!wait")
    for text in ("!ruleset blind", "!set theme mafia", "!fill 16", "!wait", "!wait", "!leave"):
        club.say("rex", text)
    club.gather("rex")
    assert (names(club), ruleset(club)) == (["ann", "rex"], "pure")
    assert club.table.narrator.theme.name == "default"
    assert "1:08" in club.say("ann", "!time")
    assert "often enough" in club.say("rex", "!wait")


def test_a_new_connection_does_not_renew_the_waits_but_a_neighbour_has_his_own():
    club = Club()
    for name in ("ann", "rex", "rex2"):
        club.enter(name, "web@gateway")
    club.gather("ann", "rex")
    for name in ("rex", "rex", "ann"):
        assert "put off" in club.say(name, "!wait")
    club.say("rex", "!leave")
    club.gather("rex2")
    assert "often enough" in club.say("rex2", "!wait")
    assert "put off" in club.say("ann", "!wait")


def test_rejoining_does_not_keep_a_lobby_open():
    club = Club(lobby_timeout=100)
    club.gather("ann", "rex")
    club.wait(90)
    club.say("rex", "!leave")
    club.gather("rex")
    assert "lobby is closed" in club.wait(10)


def test_a_vote_from_before_the_lobby_lasts_while_the_voter_is_in_the_channel():
    club = Club()
    club.say("rex", "!ruleset blind")
    club.gather("ann")
    assert ruleset(club) == "blind"
    club.quit("rex")
    assert ruleset(club) == "pure"


def test_a_person_takes_a_computers_seat():
    club = Club()
    club.gather("ann")
    club.say("ann", "!fill 7")
    club.gather("bob")
    assert (len(names(club)), len(club.table.seats.people())) == (7, 2)


def test_the_rotation_is_drawn_by_weight_unless_someone_votes():
    random.seed(1)
    catalogue = copy(built_ins())
    twin = replace(catalogue.rulesets["pure"], name="twin")
    catalogue.rulesets = Rulesets({"twin": twin}, ["pure", "blind"])
    club, drawn = Club(rotation={"pure": 3, "twin": 1}, catalogue=catalogue), Counter()
    for _ in range(400):
        club.say("ann", "!join")
        drawn[ruleset(club)] += 1
        club.say("ann", "!leave")
    assert 270 < drawn["pure"] < 330 and drawn["twin"] == 400 - drawn["pure"]
    club.say("ann", "!join blind")
    assert ruleset(club) == "blind"


def test_the_rotation_passes_over_a_ruleset_that_cannot_seat_the_table():
    catalogue = copy(built_ins())
    pure = catalogue.rulesets["pure"]
    catalogue.rulesets = Rulesets(
        {"large": replace(pure, name="large", setups=pure.setups[1:])}, ["pure"]
    )
    club = Club(catalogue=catalogue, rotation={"large": 1000, "pure": 1})
    club.gather(*FIVE)
    assert "the draw gives pure" in club.say("ann", "!start")


def test_several_starts_can_be_required_of_different_people_who_stay():
    club = Club(starts_needed=3)
    club.gather(*FIVE, "rex")
    assert "2 more" in club.say("rex", "!start")
    assert "2 more" in club.say("rex", "!start")
    club.say("rex", "!leave")
    assert "2 more" in club.say("ann", "!start")
    assert "1 more" in club.say("bob", "!start")
    club.say("cat", "!start")
    assert club.table.game


def test_no_more_starts_are_required_than_there_are_people():
    club = Club(starts_needed=3)
    for text in ("!join", "!fill", "!start"):
        club.say("ann", text)
    assert club.table.game


def test_the_lobby_sets_timers_and_confirmations_only_where_it_may():
    fixed, club = Club(), Club(lobby_sets_timers=True)
    assert "the ruleset decides" in fixed.say("ann", "!set day 3m")
    club.gather(*FIVE)
    for bad in ("day", "day soon", "day 5", "night 9h"):
        assert "0:20 to 30:00" in club.say("ann", f"!set {bad}")
    for text in ("!set day 3 minutes", "!set night 0:45 please", "!set confirm off", "!start"):
        club.say("ann", text)
    played = club.state.ruleset
    assert (played.timers.day, played.timers.night, played.rules.confirm) == (180, 45, False)


def test_notify_with_a_number_calls_once_when_that_many_people_have_joined():
    club = Club()
    assert "3 people" in club.msg("zed", "notify 3")
    club.gather("ann", "bob")
    club.say("ann", "!fill")
    assert "Calling" not in club.told(None)
    club.gather("cat", "dan")
    club.say("cat", "!leave")
    club.say("dan", "!leave")
    club.gather("cat")
    assert club.told(None).count("Calling zed") == 1
    assert "a moment ago" in club.say("ann", "!ping")
    club.wait(60)
    assert "Calling zed" in club.say("ann", "!ping")


@pytest.mark.parametrize("typed", ["-1", "51", "8x", "9" * 400, "٣"])
def test_a_bad_number_leaves_a_subscription_as_it_was(typed):
    club = Club()
    club.msg("zed", "notify 8")
    assert "from 1 to 50" in club.msg("zed", f"notify {typed}")
    assert list(club.store.subscribers.of("#w").values()) == [8]


def finished(club):
    club.gather("ann", "bob", "cat")
    for text in ("!ruleset blind", "!set reveal side", "!fill 9", "!start"):
        club.say("ann", text)
    club.msg(ADMIN, "stop")
    return club


def test_again_invites_the_same_people_and_seats_only_the_asker_and_the_computers():
    club = Club()
    assert "no game to repeat" in club.say("ann", "!again")
    finished(club).quit("cat")
    said = club.say("bob", "!again")
    assert "Once more: blind" in said
    assert "Calling ann: type !join" in said
    assert (names(club)[0], len(club.table.seats.people()), len(names(club))) == ("bob", 1, 9)
    club.say("ann", "!join")
    assert (len(club.table.seats.people()), len(names(club))) == (2, 9)
    club.say("bob", "!start")
    assert club.state.ruleset.rules.reveal_killed == "side"


def test_again_invites_nobody_for_a_stranger_or_long_after(wall):
    by_stranger, late = finished(Club()), finished(Club())
    assert "Calling" not in by_stranger.say("zed", "!again")
    wall.now += 601
    assert "Calling" not in late.say("ann", "!again")
    for club in (by_stranger, late):
        assert (len(club.table.seats.people()), ruleset(club)) == (1, "blind")


def test_someone_who_comes_during_a_game_is_told_once_and_in_private():
    club = Club()
    assert club.enter("early") == ""
    club.deal()
    assert "under way" in club.enter("zed")
    assert club.lines[-1].to == "zed"
    club.quit("zed")
    assert club.enter("zed") == club.enter("ann") == ""


def test_the_queue_is_seated_in_order_once_the_game_is_over():
    club = Club().deal()
    assert "game is running" in club.say("ann", "!join")
    for place, name in enumerate(("zed", "yan", "xia", "vic", "una"), start=1):
        assert f"number {place}" in club.msg(name, "join")
    assert "number 1" in club.msg("zed", "join")
    assert "left the queue" in club.msg("yan", "leave")
    club.quit("xia")
    club.msg(ADMIN, "ban vic")
    club.msg(ADMIN, "stop")
    assert "zed and una joined" in club.wait(1)
    assert club.table.record.queue == []


def test_those_for_whom_there_is_no_room_keep_their_places():
    club = Club().deal(SEVEN)
    most = club.table.next_game.sizes()[-1]
    for number in range(most + 1):
        club.msg(f"q{number}", "join")
    club.msg(ADMIN, "stop")
    assert "game is full" in club.told(f"q{most}")
    club.say("q0", "!start")
    club.msg(ADMIN, "stop")
    assert names(club) == [f"q{most}"]


def test_again_does_not_start_a_game_for_the_others():
    club = Club().deal()
    club.msg(ADMIN, "stop")
    club.say("ann", "!again")
    assert "we have 1" in club.say("ann", "!start")

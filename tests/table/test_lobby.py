import pytest

from tests.support.club import ADMIN, Club

FIVE = ("ann", "bob", "cat", "dan", "eve")


def test_joins_that_arrive_together_share_one_announcement_and_get_voice_with_it():
    club = Club()
    for name in FIVE:
        club.say(name, "!j")
    assert club.table.seats.speakers() == set()
    club.wait(0.5)
    assert [line.event for line in club.lines] == ["joined"]
    assert "ann, bob, cat, dan and eve joined" in club.told(None)
    assert club.table.seats.speakers() == set(FIVE)


def test_a_short_lobby_mentions_fill_unless_computers_are_off():
    with_them, without = Club(), Club(computers=False)
    for club in (with_them, without):
        club.gather("ann")
    assert "!fill" in with_them.told(None)
    assert "!fill" not in without.told(None)
    assert "turned off" in without.say("ann", "!fill")


def test_a_bot_without_op_says_so_as_the_lobby_opens():
    club = Club()
    club.front.can_moderate = lambda _: False
    club.gather("ann")
    assert "operator" in club.told(None)


def test_start_says_what_it_is_waiting_for():
    club = Club(lobby_wait=30)
    club.gather(*FIVE[:4])
    assert "not joined" in club.say("eve", "!start")
    assert "needs 5 players, and we have 4" in club.say("ann", "!start")
    club.gather("eve")
    assert "0:28" in club.say("ann", "!start")
    club.wait(28)
    club.front.can_moderate = lambda _: False
    assert "operator" in club.say("ann", "!start")
    club.front.can_moderate = lambda _: True
    assert "cards are dealt" in club.say("eve", "!start")


def test_wait_puts_the_start_off_but_not_for_ever():
    club = Club()
    club.gather(*FIVE)
    assert "1:00" in club.say("ann", "!wait")
    assert "2:00" in club.say("ann", "!wait")
    assert "often enough" in club.say("ann", "!wait")
    assert "2:00" in club.say("bob", "!start")


def test_the_next_lobby_inherits_neither_timer_nor_choices():
    club = Club(lobby_timeout=100)
    club.gather("ann")
    club.say("ann", "!ruleset blind")
    club.say("ann", "!wait")
    club.wait(90)
    assert "closed" in club.say("ann", "!leave")
    club.gather("bob")
    assert club.wait(90) == ""
    assert "pure" in club.say("bob", "!status")
    assert "lobby is closed" in club.wait(10)


def test_a_full_table_refuses_a_person_only_when_no_computer_can_make_room():
    club = Club()
    club.gather("ann")
    club.say("ann", "!fill 17")
    club.gather(*(f"p{number}" for number in range(16)))
    assert [chair.person is not None for chair in club.table.chairs] == [True] * 17
    assert "full" in club.say("late", "!join")


@pytest.mark.parametrize(("typed", "seated"), [("", 5), (" 9", 9), (" please", 5), (" 99", 1)])
def test_fill_seats_computers_up_to_a_size_that_the_ruleset_has(typed, seated):
    club = Club()
    club.gather("ann")
    club.say("ann", f"!fill{typed}")
    assert len(club.table.chairs) == seated
    assert all("." in chair.name for chair in club.table.chairs[1:])


def test_ruleset_and_set_shape_this_game_only():
    club = Club()
    club.gather(*FIVE)
    assert "not joined" in club.say("zed", "!ruleset basic")
    assert "witch-hunt" in club.say("ann", "!ruleset nonsense")
    club.say("ann", "!ruleset Witch Hunt")
    club.say("ann", "!set REVEAL side")
    assert "role, side" in club.say("ann", "!set reveal all")
    club.say("ann", "!start")
    rules = club.state.ruleset.rules
    assert (club.state.ruleset.name, rules.reveal_lynched, rules.reveal_killed) == (
        "witch-hunt",
        "side",
        "side",
    )
    club.msg(ADMIN, "stop")
    assert club.table.next_game.ruleset() == club.table.catalogue.rulesets["pure"]


def test_one_person_has_one_seat_across_all_channels():
    club = Club(("#a", "#b"))
    club.gather("ann")
    assert "seat in #a" in club.say("ann", "!join", at=1)
    club.say("ann", "!leave")
    club.gather("ann", at=1)
    assert "ann" in club.msg("ann", "status")


def test_notify_calls_a_person_by_his_present_nick_until_he_turns_it_off():
    club = Club()
    club.msg("zed", "notify")
    club.arrive("zed", "zed_away")
    club.gather("ann")
    assert "Calling zed_away" in club.told(None)
    club.say("ann", "!leave")
    club.msg("zed", "notify")
    club.wait(100)
    club.gather("ann")
    assert club.told(None).count("Calling") == 1


def test_an_account_can_be_required():
    assert "account" in Club(require_account=True).say("ann", "!join")

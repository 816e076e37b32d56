"""Swaps, seats offered to the queue, and spectators."""

import pytest

from tests.support.club import ADMIN, SEVEN, Club
from wolfbot.table.person import Person

LONG_NIGHT = {"night": 1000}


def swap(club, giver, taker):
    club.person(taker)
    club.msg(giver, f"swap {taker}")
    return club.msg(taker, "yes")


def first_day(**settings):
    """Sam has seen wes, and ann is dead."""
    club = Club(**settings).deal(confirm=False, timers={"day": 1000})
    club.msg("sam", "see wes")
    club.msg("wes", "kill ann")
    club.skip()
    return club


def test_a_substitute_is_told_all_that_the_seat_was_and_its_owner_is_an_outsider():
    club = first_day()
    known = [line.text for line in club.lines if line.to == "sam" and line.event != "prompted"]
    assert "zed takes over sam's seat" in swap(club, "sam", "zed")
    assert len(known) == 3 and all(text in club.told("zed") for text in known)
    assert "zed" in club.table.seats.speakers() and "sam" not in club.table.seats.speakers()
    assert "not in this game" in club.msg("sam", "role")
    assert "no warnings" in club.msg("sam", "warnings")


def test_an_offer_tells_nothing_until_it_is_taken_and_only_its_addressee_can_take_it():
    club = Club().deal(timers=LONG_NIGHT)
    club.person("zed")
    mark = len(club.lines)
    club.msg("wes", "!swap zed")
    assert {line.to for line in club.lines[mark:]} == {"wes", "zed"}
    assert "wolf" not in club.told("zed").lower()
    club.msg("yan", "yes")
    assert "zed does not want" in club.msg("zed", "no")
    club.msg("zed", "yes")
    assert "wes" in club.alive


@pytest.mark.parametrize("lapse", ["time", "death", "spectating", "ban"])
def test_an_offer_cannot_be_taken_once_things_have_changed(lapse):
    club = Club(spectators=True).deal(timers=LONG_NIGHT)
    club.person("zed")
    club.msg("bob", "swap zed")
    {
        "time": lambda: club.wait(61),
        "death": lambda: club.msg(ADMIN, "remove bob"),
        "spectating": lambda: club.msg("zed", "spectate"),
        "ban": lambda: club.msg(ADMIN, "ban zed"),
    }[lapse]()
    club.msg("zed", "yes")
    assert club.table.seats.seat_of("zed") is None


def test_nobody_who_may_know_something_can_take_a_seat():
    club = first_day(spectators=True)
    swap(club, "sam", "zed")
    club.msg("cat", "leave")
    club.msg("spy", "spectate")
    club.msg("spy", "!leave")
    club.enter("clone", "ann@host")
    club.enter("peeker")
    club.tables.note_entry(club.table, club.person("peeker"), "wolves")
    for insider in ("ann", "gus", "sam", "cat", "spy", "clone", "peeker"):
        assert "has been in this game" in club.msg("bob", f"swap {insider}")
    assert "Nobody in #w" in club.msg("bob", "swap nobody")
    assert "Only a living player" in club.msg("ann", "!swap yan")


def test_a_new_wolf_hears_the_pack_and_the_old_one_does_not():
    club = Club().deal()
    club.person("zed")
    club.msg("wes", "!swap zed")
    club.msg("zed", "yes")
    assert "kill NAME" in club.lines[-1].text
    mark = len(club.lines)
    club.msg("wyn", "hello there")
    assert [line.to for line in club.lines[mark:]] == ["zed"]


def test_a_computer_can_be_given_a_seat_where_computers_play():
    assert "turned off" in Club(computers=False).deal().msg("bob", "swap computer")
    club = Club().deal()
    assert "bob.bot" in club.msg("bob", "swap computer")


@pytest.mark.parametrize(
    ("name", "text", "wins"),
    [
        ("wes", "!swap computer", 0),
        ("wes", "!leave", 0),
        ("bob", "!leave", 0),
        ("bob", "!swap bot", 1),
    ],
)
def test_going_never_erases_a_loss_and_walking_out_is_one(name, text, wins):
    club = Club(takeover=True).deal()
    club.msg(name, text)
    for wolf in ("wes", "wyn", "wes", "wyn"):  # the first removal only brings a computer in
        club.msg(ADMIN, f"remove {wolf}")
    assert club.table.game is None
    assert f"{wins} of 1" in club.msg(name, "stats")


def test_a_seat_whose_grace_runs_out_goes_to_the_first_in_the_queue_to_answer():
    club = Club().deal(timers=LONG_NIGHT)
    club.msg("zed", "join")
    club.msg("yan", "join")
    club.quit("sam")
    assert "the queue has 0:30" in club.wait(90)
    assert "Seer" in club.msg("yan", "yes")
    assert "no longer on offer" in club.msg("zed", "yes")
    club.wait(100)
    assert "yan" in club.alive
    assert [person.nick for person in club.table.record.queue] == ["zed"]
    assert "going away from game 1" in club.enter("sam")


def test_the_owner_dies_if_the_queue_does_not_answer_and_keeps_the_seat_if_he_returns():
    club = Club().deal(timers=LONG_NIGHT)
    club.msg("zed", "join")
    club.quit("sam")
    club.quit("bob")
    club.wait(100)
    club.arrive("sam")
    club.wait(20)
    assert "no longer on offer" in club.msg("zed", "yes")
    assert "sam" in club.alive and "bob" not in club.alive


def test_an_admin_can_offer_only_a_seat_whose_owner_is_away():
    club = Club().deal()
    club.person("zed")
    assert "not away" in club.msg(ADMIN, "swap sam zed")
    club.quit("sam")
    assert "Only a living player" in club.msg("zed", "!swap sam zed")
    club.msg(ADMIN, "swap sam zed")
    assert "Seer" in club.msg("zed", "yes")
    assert "swap sam zed" in club.msg(ADMIN, "log")


def test_a_spectator_talks_with_the_dead_and_nobody_else():
    assert "turned off" in first_day().msg("zed", "spectate")
    club = first_day(spectators=True)
    club.msg("zed", "spectate")
    mark = len(club.lines)
    club.msg("zed", "who did it?")
    club.msg("zed", "no way it was wes")
    club.msg("ann", "it was")
    club.msg("wes", "nobody knows")
    assert [line.to for line in club.lines[mark:]] == ["ann", "ann", "zed", "wyn"]
    assert "day 1" in club.msg("zed", "status")


def test_the_living_cannot_watch_and_a_banned_spectator_hears_no_more():
    club = first_day(spectators=True)
    club.enter("clone", "bob@host")
    for name in ("bob", "clone"):
        assert "living player cannot" in club.msg(name, "spectate")
    club.msg("zed", "spectate")
    club.msg(ADMIN, "ban zed")
    assert club.table.seats.room_members("dead") == {"ann"}


def test_someone_who_is_dead_in_one_channel_can_take_a_seat_in_another():
    club = Club(("#a", "#b")).deal(confirm=False)
    club.msg("wes", "kill ann")
    club.skip()
    club.gather("zed", "yan", at=1)
    for text in ("!fill", "!start", "!swap ann"):
        club.say("zed", text, at=1)
    club.msg("ann", "yes")
    assert club.tables.all[1].seats.is_living("ann")


def test_taking_ones_own_seat_back_without_the_account_erases_no_loss():
    club = Club()
    club.enter("wes", account="wesley")
    club.deal(timers=LONG_NIGHT).quit("wes")
    club.people["other"] = Person("other", "wes", "wes@elsewhere")
    club.msg("other", "join")
    club.wait(91)
    assert "Werewolf" in club.msg("other", "yes")
    for wolf in ("wes", "wyn"):
        club.msg(ADMIN, f"remove {wolf}")
    assert "0 of 1" in club.msg("ann", "!stats account:wesley")


def test_two_seats_may_be_on_offer_at_once():
    club = Club().deal(timers=LONG_NIGHT)
    for giver, taker in (("bob", "zed"), ("cat", "yan")):
        club.person(taker)
        club.msg(giver, f"swap {taker}")
    assert "zed takes over bob's seat" in club.msg("zed", "yes")
    assert "yan takes over cat's seat" in club.msg("yan", "yes")


def with_a_computer(*computers, **rules):
    club = Club().deal(computers=computers, timers=LONG_NIGHT, confirm=False, **rules)
    club.msg("zed", "join")
    return club


def test_an_admin_can_give_a_latecomer_a_computers_seat_and_the_game_is_still_counted_apart():
    club = with_a_computer("wyn")
    club.msg("ann", "!swap wyn zed")
    assert "Nobody in #w" in club.msg(ADMIN, "swap wyn computer") and not club.table.game.offers
    assert "wolf" not in club.msg(ADMIN, "swap wyn zed").lower()
    assert "zed takes over wyn's seat" in club.msg("zed", "yes")
    assert "Werewolf" in club.told("zed") and not club.table.record.queue
    for wolf in ("wes", "zed"):
        club.msg(ADMIN, f"remove {wolf}")
    assert club.msg("zed", "stats").startswith("With computer players: zed won 0 of 1")


def test_the_dead_get_no_computers_seat_while_other_people_play():
    club = with_a_computer("wyn")
    club.msg(ADMIN, "remove bob")
    assert "has been in this game" in club.msg(ADMIN, "swap wyn bob")


def test_a_latecomer_who_joins_a_lone_player_at_night_has_time_to_move():
    club = with_a_computer(*SEVEN.keys() - {"ann"})
    club.wait(60)
    club.msg(ADMIN, "swap sam zed")
    club.msg("zed", "yes")
    club.wait(30)
    assert club.table.is_night


def test_the_opening_that_a_computer_played_is_not_stored_as_its_successors():
    club = with_a_computer("sam", first_phase="day")
    club.msg(ADMIN, "swap sam zed")
    club.msg("zed", "yes")
    ann, zed = (club.table.chairs[club.table.seats.seat_of(n)].entrant for n in ("ann", "zed"))
    club.skip()
    for wolf in ("wes", "wyn"):
        club.msg(ADMIN, f"remove {wolf}")
    stored = club.store.archive.openings
    assert stored.of(ann.record, stored.latest()) and not stored.of(zed.record, stored.latest())

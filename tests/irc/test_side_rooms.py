"""Opening and leaving side channels."""

import re

import pytest

from tests.irc.line_by_line import LineByLine
from tests.irc.side_rooms import about_den, chores, den, in_play, pinned
from tests.network.phrases import says
from tests.support.club import ADMIN, SEVEN, Club
from wolfbot.irc.channel import side_rooms
from wolfbot.irc.sending.limits import limits_of
from wolfbot.irc.sending.priority import Priority


def test_rooms_open_in_the_lobby_out_of_the_spare_budget(monkeypatch):
    monkeypatch.setattr(side_rooms, "LOBBY_LULL", -1)
    club = Club()
    club.gather(*SEVEN)
    server = LineByLine(club, SEVEN)
    assert chores(server) == [("JOIN", Priority.SPARE), ("MODE", Priority.SPARE)]


def test_a_running_games_room_does_not_wait_for_a_rested_server():
    server = LineByLine(Club().deal(), SEVEN)
    assert chores(server) == [("JOIN", Priority.NOTE), ("MODE", Priority.NOTE)]


def test_a_mode_lock_on_a_pinned_room_is_named_in_the_log(caplog):
    server = LineByLine(Club(wolves_channel="#den").deal(), SEVEN)
    server.ignores = ("MODE #den",)
    lines = server.send_all() + server.send_all()
    assert "PART #den" in lines
    assert not any("/join #den" in line for line in lines)
    assert "SET #den MLOCK" in caplog.text


@pytest.mark.parametrize(
    ("version", "leaving"), [("solanum", Priority.CHORE), ("InspIRCd", Priority.SPARE)]
)
def test_after_the_game_a_room_is_emptied_and_left_with_regard_to_the_cost(version, leaving):
    server = in_play()
    server.link.pacer.throttle.limits = limits_of(version)
    server.enter("wes", den(server).name)
    server.club.msg(ADMIN, "stop")
    assert chores(server) == [("KICK", Priority.CHORE), ("PART", leaving)]


@pytest.mark.parametrize(("seconds", "priority"), [(20, Priority.CHORE), (21, Priority.NOTE)])
def test_other_games_chat_does_not_keep_players_in_an_old_room_for_ever(wait, seconds, priority):
    server = in_play()
    server.enter("wes", den(server).name)
    server.club.msg(ADMIN, "stop")
    server.channel.rooms.update()
    wait(seconds)
    assert chores(server)[0] == ("KICK", priority)


def test_old_rooms_do_not_pile_up_on_a_connection_with_no_time_for_chores():
    server, verbs = in_play(), []
    for _ in range(12):
        server.club.msg(ADMIN, "stop")
        server.channel.rooms.update()
        server.club.deal(first_phase="night")
        while (offer := server.offer()) and offer.priority <= Priority.NOTE:
            verbs.append(server.send_next().line.split()[0])
    assert verbs.count("JOIN") >= 6
    assert verbs.count("JOIN") - verbs.count("PART") <= 2


def test_a_room_that_was_never_entered_is_not_joined_just_to_be_left():
    server = LineByLine(Club().deal(), SEVEN)
    server.channel.rooms.update()
    assert den(server)
    server.club.msg(ADMIN, "stop")
    assert chores(server) == []


@pytest.mark.parametrize(
    ("nicks", "pause", "rooms"), [("ann", 9, 0), ("ann bob", 2, 0), ("ann bob", 2.5, 2)]
)
def test_rooms_wait_for_two_people_and_a_lull(wait, nicks, pause, rooms):
    club = Club()
    server = LineByLine(club, nicks.split())
    wait(60)
    club.gather(*nicks.split())
    server.send_all()
    wait(pause)
    assert sum(line.startswith("JOIN") for line in server.send_all()) == rooms


def test_a_pinned_room_is_left_with_no_key_no_ban_and_no_guest():
    server = pinned(chanserv=True)
    for nick in ("ChanServ", "wes", "spy"):
        server.enter(nick, "#den")
    server.receive(":server MODE #den +o ChanServ")
    kick = about_den(server)[1]
    assert re.fullmatch(f"KICK #den spy :{says('network.room_private')}", kick)
    server.enter("spy", "#den")
    assert about_den(server)[1:3] == ["MODE #den +b spy!spy@host", kick]
    key = den(server).key
    server.club.msg(ADMIN, "stop")
    kick, *rest = about_den(server)
    assert re.fullmatch(f"KICK #den wes :{says('network.room_over')}", kick)
    assert rest == ["MODE #den -b spy!spy@host", f"MODE #den -k {key}", "PART #den"]


def test_a_key_that_cannot_be_taken_off_does_not_keep_the_bot_in_the_room():
    server = pinned()
    server.ignores = ("MODE #den",)
    server.club.msg(ADMIN, "stop")
    assert [line.split()[0] for line in about_den(server)] == ["MODE", "PART"]


@pytest.mark.parametrize(
    ("name", "guest", "is_told"),
    [("#den", "wes", True), ("#den", "spy", False), (None, "spy", True), (None, None, False)],
)
def test_without_op_a_room_is_left_and_its_guests_are_told_if_they_are_ours(name, guest, is_told):
    server = in_play(wolves_channel=name)
    name = den(server).name
    if guest:
        server.enter(guest, name)
    server.receive(f":op!o@o MODE {name} -o wolfbot")
    *told, part = (line for line in server.send_all() if line.split()[1] == name)
    notice = f"PRIVMSG {name} :{says('network.room_closed')}"
    assert [bool(re.fullmatch(notice, line)) for line in told] == [True] * is_told
    assert part == f"PART {name}"


def test_in_a_registered_room_op_is_asked_for_and_awaited_for_five_seconds(wait):
    server = LineByLine(Club(wolves_channel="#den", chanserv=True).deal(), SEVEN)
    while not server.offer().line.startswith("JOIN #den"):
        server.send_next()
    server.send_next(":server 353 wolfbot = #den :wolfbot ChanServ")
    assert about_den(server) == ["PRIVMSG ChanServ :OP #den wolfbot", "MODE #den"]
    wait(4.5)
    assert about_den(server) == []
    wait(0.5)
    assert about_den(server) == ["PART #den"]


@pytest.mark.parametrize(("name", "tries"), [("#den", 1), (None, 2)])
def test_a_room_that_cannot_be_entered_is_given_up_until_the_next_game(name, tries):
    server = LineByLine(Club(wolves_channel=name), SEVEN)
    server.ignores = ("JOIN #den", "JOIN #wolfes")
    for _ in range(2):
        server.club.deal()
        lines = [line for _ in range(6) for line in server.send_all()]
        assert sum(line.startswith(server.ignores) for line in lines) == tries
        server.club.msg(ADMIN, "stop")
        server.send_all()


@pytest.mark.parametrize(("is_over", "verbs"), [(False, "JOIN MODE"), (True, "JOIN PART")])
def test_after_a_restart_the_same_room_is_entered_to_be_kept_or_cleared(is_over, verbs):
    before = in_play()
    name, key = den(before).name, den(before).key
    if is_over:
        before.club.msg(ADMIN, "stop")
    lines = [line for line in LineByLine(before.club, SEVEN).send_all() if " #wolf" in line[:11]]
    assert (lines[0], [line.split()[0] for line in lines]) == (f"JOIN {name} {key}", verbs.split())


def test_whoever_had_the_key_is_warned_of_a_room_that_cannot_be_entered_after_a_restart():
    before = in_play()
    name, told = den(before).name, list(den(before).told)
    server = LineByLine(before.club, SEVEN)
    server.ignores = (f"JOIN {name}",)
    lines = [line for _ in range(3) for line in server.send_all()]
    warned = [line.split()[1].split(",") for line in lines if f"guard {name}" in line]
    assert sorted(nick for nicks in warned for nick in nicks) == told != []


def test_nothing_more_is_decided_about_a_room_until_the_server_has_answered():
    server = pinned()
    server.enter("spy", "#den")
    server.send_next()
    kick = server.offer()
    kick.on_sent()
    assert (kick.echo, kick.target, kick.wants_ack, server.offer()) == ("KICK", "#den", True, None)


def test_a_join_is_answered_by_the_end_of_names_and_a_notice_by_no_echo():
    server = LineByLine(Club(wolves_channel="#den").deal(), SEVEN)
    echoes = {each.line[:9]: each.echo for each in iter(server.send_next, None)}
    server.enter("wes", "#den")
    server.receive(":op!o@o MODE #den -o wolfbot")
    assert (echoes["JOIN #den"], echoes["MODE #den"], server.offer().echo) == ("366", "MODE", "")


def test_a_room_that_is_no_longer_wanted_is_no_failure():
    server = in_play(wolves_channel="#den")
    server.club.msg(ADMIN, "stop")
    server.club.deal()
    verbs = [line.split()[0] for line in about_den(server) + about_den(server)]
    assert verbs[:4] == ["MODE", "PART", "JOIN", "MODE"]


def test_a_server_that_will_not_key_a_room_is_named_in_the_log(caplog):
    server = LineByLine(Club().deal(), SEVEN)
    server.ignores = ("MODE #wolfes",)
    lines = server.send_all() + server.send_all()
    first = next(line.split()[1] for line in lines if line.startswith("JOIN #wolfes"))
    verbs = [line.split()[0] for line in lines if line.split()[1] == first]
    assert verbs == ["JOIN", "MODE", "MODE", "MODE", "PART"]
    assert "refuses +s or +k" in caplog.text


def test_a_dear_part_is_put_off_for_two_minutes(wait):
    server = in_play()
    server.link.pacer.throttle.limits = limits_of("InspIRCd")
    server.club.msg(ADMIN, "stop")
    server.channel.rooms.update()
    server.club.gather("ann")
    for pause, expected in ((120, []), (0.5, [("PART", Priority.CHORE)])):
        wait(pause)
        assert chores(server) == expected

"""Side channels from JOIN to PART, with no server."""

import pytest

from tests.support.club import ADMIN, SEVEN, Club
from tests.support.line_by_line import LineByLine
from wolfbot.irc.channel import side_room, side_rooms
from wolfbot.irc.sending.limits import limits_of
from wolfbot.irc.sending.priority import Priority


def in_play(**settings) -> LineByLine:
    server = LineByLine(Club(**settings).deal(first_phase="night"), [*SEVEN, "spy"])
    server.lines = server.send_all()
    return server


def den(server):
    return server.channel.rooms.current("wolves").entry


def chores(server):
    """What is sent about side channels, with its priority."""
    sent = iter(server.send_next, None)
    return [(o.line.split()[0], o.priority) for o in sent if o.line.split()[1].startswith("#wolf")]


def test_only_the_pack_is_invited_and_only_once_the_room_is_secret_and_keyed():
    server = in_play()
    about = [line for line in server.lines if den(server).name in line]
    assert [line.split()[0] for line in about] == ["JOIN", "MODE", "PRIVMSG"]
    assert about[1].endswith(f"+knps {den(server).key}")
    assert set(about[2].split()[1].split(",")) == {"wes", "wyn"}


def test_rooms_open_in_the_lobby_out_of_the_spare_budget(monkeypatch):
    monkeypatch.setattr(side_rooms, "LOBBY_LULL", -1)
    club = Club()
    club.gather(*SEVEN)
    server = LineByLine(club, SEVEN)
    assert chores(server) == [("JOIN", Priority.SPARE), ("MODE", Priority.SPARE)]


def test_a_running_games_room_does_not_wait_for_a_rested_server():
    server = LineByLine(Club().deal(), SEVEN)
    assert chores(server) == [("JOIN", Priority.NOTE), ("MODE", Priority.NOTE)]


def test_chat_goes_through_the_room_except_while_an_intruder_is_in_it():
    server = in_play()
    name = den(server).name
    server.enter("wyn", name)
    server.club.msg("wes", "first secret")
    assert server.send_next().line.startswith(f"PRIVMSG {name} ")
    server.enter("spy", name)
    assert server.channel.rooms.current("wolves").listeners() == set()
    assert chores(server) == [("KICK", Priority.URGENT)]


def test_an_intruder_who_comes_back_is_banned():
    server = in_play()
    for expected in (["KICK"], ["MODE", "KICK"]):
        server.enter("spy", den(server).name)
        assert [verb for verb, _ in chores(server)] == expected


def test_a_room_whose_intruder_cannot_be_kicked_is_left_with_a_warning_to_those_inside():
    server = in_play()
    server.ignores, name = ("KICK",), den(server).name
    for nick in ("wes", "spy"):
        server.enter(nick, name)
    about = [line.split()[0] for line in server.send_all() if line.split()[1] == name]
    assert about == ["KICK", "MODE", "KICK", "PRIVMSG", "PART"]


def test_a_key_that_is_taken_off_is_put_back_at_once_when_players_are_inside():
    server = in_play()
    server.enter("wes", den(server).name)
    server.receive(f":oper!o@host MODE {den(server).name} -k {den(server).key}")
    assert chores(server) == [("MODE", Priority.URGENT)]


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


@pytest.mark.parametrize(("latest", "expected"), [(1000, []), (-1, [("PART", Priority.CHORE)])])
def test_a_dear_part_waits_for_the_next_deal_but_not_for_ever(monkeypatch, latest, expected):
    monkeypatch.setattr(side_room, "LATEST_PART", latest)
    server = in_play()
    server.link.pacer.throttle.limits = limits_of("InspIRCd")
    server.club.msg(ADMIN, "stop")
    server.channel.rooms.update()
    server.club.gather("ann")
    assert chores(server) == expected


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

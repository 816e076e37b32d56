"""Who is invited to a side channel, and what is said through it."""

import pytest

from tests.irc.line_by_line import LineByLine
from tests.irc.side_rooms import chores, den, in_play, pinned
from tests.support.club import ADMIN, SEVEN, Club
from wolfbot.irc.connecting.wire import parse
from wolfbot.irc.inbound import Inbound
from wolfbot.irc.sending.flood_control import FloodControl
from wolfbot.irc.sending.priority import Priority
from wolfbot.table.seating import Seating


def test_only_the_pack_is_invited_and_only_once_the_room_is_secret_and_keyed():
    server = in_play()
    about = [line for line in server.lines if den(server).name in line]
    assert [line.split()[0] for line in about] == ["JOIN", "MODE", "PRIVMSG", "PRIVMSG"]
    assert about[1].endswith(f"+knps {den(server).key}")
    assert {line.split()[1] for line in about[2:]} == {"wes", "wyn"}


def test_chat_goes_through_the_room_except_while_an_intruder_is_in_it():
    server = in_play()
    name = den(server).name
    server.enter("wyn", name)
    server.club.msg("wes", "first secret")
    assert server.send_next().line.startswith(f"PRIVMSG {name} ")
    server.enter("spy", name)
    assert server.channel.rooms.current("wolves").listeners() == set()
    assert chores(server) == [(verb, Priority.URGENT) for verb in ("MODE", "KICK", "MODE")]


def test_the_dead_are_invited_once_to_their_own_room():
    server = pinned()
    server.club.skip()
    for name in SEVEN:
        server.club.say(name, "!vote ann")
    [invitation] = (line for line in server.send_all() + server.send_all() if "/join" in line)
    assert invitation.startswith("PRIVMSG ann ") and "/join #crypt " in invitation


@pytest.mark.parametrize(
    ("nick", "text", "told"),
    [
        ("wes", "take sam", ["PRIVMSG wyn :[pack] <wes> take sam"]),
        ("wes", "!time", ["PRIVMSG wes :It is night 1. 2:00 left."]),
        ("spy", "take sam", []),
    ],
)
def test_in_a_room_a_command_is_obeyed_and_talk_is_passed_on_to_those_outside(nick, text, told):
    server = pinned()
    server.enter(nick, "#den")
    flood = FloodControl(lambda: 0)
    inbound = Inbound(server.link, server.club.tables, [server.channel], server.outbox, flood)
    inbound.hear(parse(f":{nick}!{nick}@host PRIVMSG #den :{text}"))
    said = [line for line in server.send_all() if line.startswith("PRIVMSG")]
    assert [line for line in said if "/join" not in line] == told


@pytest.mark.parametrize("change", ["-s", "-k key", "+k other", "-o wolfbot"])
def test_nothing_is_said_in_a_room_that_is_not_wholly_the_bots(change):
    server = pinned()
    server.enter("wes", "#den")
    room = server.channel.rooms.current("wolves")
    assert room.listeners() == {"wes"}
    server.receive(f":op!o@o MODE #den {change}")
    assert room.listeners() == set()


def about_to_invite():
    """The dead's room never opens, so no invitation to it takes the place of the wolves'."""
    server = LineByLine(Club().deal(first_phase="night"), SEVEN)
    server.ignores = ("JOIN #icdead",)
    while "/join" not in server.offer().line:
        server.send_next()
    return server


def invited_to(name, server):
    lines = [line for line in server.send_all() if f"/join {name}" in line]
    return {nick for line in lines for nick in line.split()[1].split(",")}


def test_an_invitation_is_not_sent_once_its_game_is_over():
    server = about_to_invite()
    server.club.msg(ADMIN, "stop")
    assert invited_to("#", server) == set()


def test_an_invitation_is_not_sent_to_a_wolf_who_has_died_while_it_waited():
    server = about_to_invite()
    server.club.msg(ADMIN, "remove wes")
    assert invited_to(den(server).name, server) == {"wyn"}


def test_an_invitation_is_not_sent_once_the_bot_has_lost_the_room():
    server = about_to_invite()
    name = den(server).name
    server.receive(f":oper!o@host KICK {name} wolfbot")
    server.channel.rooms.next_line()
    assert invited_to(name, server) == set()


def test_whoever_missed_his_invitation_gets_one_when_he_belongs_again(monkeypatch):
    server = about_to_invite()
    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(Seating, "room_members", lambda *_: {"wyn"})
        assert invited_to(den(server).name, server) == {"wyn"}
    assert invited_to(den(server).name, server) == {"wes"}


def test_one_line_in_a_room_serves_all_who_are_in_it_and_short_ones_are_joined():
    server = LineByLine(Club(wolves_channel="#den").deal(SEVEN | {"cat": "werewolf"}), SEVEN)
    server.send_all()
    for nick in ("wyn", "cat"):
        server.enter(nick, "#den")
    for text in ("one", "two"):
        server.club.msg("wes", text)
    assert server.send_all() == ["PRIVMSG #den :[pack] <wes> one [pack] <wes> two"]

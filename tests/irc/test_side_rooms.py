"""Side channels wait for a quiet moment, but a busy connection may never have one."""

import pytest

from tests.support.club import ADMIN, Club
from wolfbot.irc.channel.channel_restore import ChannelRestore
from wolfbot.irc.channel.side_rooms import SideRooms
from wolfbot.irc.connecting.wire import parse
from wolfbot.irc.link import Link, clock
from wolfbot.irc.people.roster import Roster
from wolfbot.irc.sending.outbox import Rank
from wolfbot.irc.sending.pacer import Pacer, Urgency


@pytest.fixture
def club():
    return Club().deal()


@pytest.fixture
def roster():
    return Roster("wolfbot", clock)


@pytest.fixture
def rooms(club, roster):
    rooms = SideRooms(
        Link(roster, Pacer(print, clock)), club.table, ChannelRestore(club.store, "#w"), print
    )
    rooms.update()
    return rooms


def offer(rooms):
    rooms.update()
    rank, outgoing = rooms.next_line()
    return outgoing.line.split()[0], rank, outgoing.urgency


def test_a_running_games_channel_is_opened_in_turn(rooms):
    assert offer(rooms) == ("JOIN", Rank.CHAT, Urgency.SOON)


def test_a_past_games_channel_is_emptied_in_turn(club, roster, rooms):
    name = rooms.current("wolves").entry.name
    roster.update(parse(f":wolfbot!bot@host JOIN {name}"))
    roster.update(parse(f":server 353 wolfbot = {name} :@wolfbot wes"))
    club.msg(ADMIN, "stop")
    assert offer(rooms) == ("KICK", Rank.CHAT, Urgency.SOON)


def test_a_past_games_channel_is_left_in_turn_once_the_next_is_under_way(club, roster, rooms):
    for kind in ("wolves", "dead"):
        name = rooms.current(kind).entry.name
        roster.update(parse(f":wolfbot!bot@host JOIN {name}"))
        roster.update(parse(f":server 353 wolfbot = {name} :@wolfbot"))
    assert offer(rooms) == ("MODE", Rank.PUBLIC, Urgency.NOW)
    club.msg(ADMIN, "stop")
    assert offer(rooms) == ("PART", Rank.SPARE, Urgency.SPARE)
    club.deal()
    assert offer(rooms) == ("PART", Rank.CHAT, Urgency.SOON)

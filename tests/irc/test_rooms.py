"""Leaving a side channel is costly and can wait, but not for game after game."""

from tests.table.club import ADMIN, Club
from wolfbot.irc.ledger import Ledger
from wolfbot.irc.link import Link, clock
from wolfbot.irc.outbox import Rank
from wolfbot.irc.pacer import Pacer, Urgency
from wolfbot.irc.rooms import Rooms
from wolfbot.irc.roster import Roster
from wolfbot.irc.wire import parse


def test_a_past_games_channel_is_left_in_turn_once_the_next_game_is_under_way():
    club, roster = Club().deal(), Roster("wolfbot", clock)
    link = Link(roster, Pacer(print, clock))
    rooms = Rooms(link, club.table, Ledger(club.store, "#w"), print)
    for _ in range(2):
        rooms.update()
    for kind in ("wolves", "dead"):
        name = rooms.current(kind).entry.name
        roster.update(parse(f":wolfbot!bot@host JOIN {name}"))
        roster.update(parse(f":server 353 wolfbot = {name} :@wolfbot"))

    def offer():
        rooms.update()
        rank, outgoing = rooms.next_line()
        return outgoing.line.split()[0], rank, outgoing.urgency

    club.msg(ADMIN, "stop")
    assert offer() == ("PART", Rank.SPARE, Urgency.SPARE)
    club.deal()
    assert offer() == ("PART", Rank.CHAT, Urgency.SOON)

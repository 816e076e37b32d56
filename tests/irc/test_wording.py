"""Notices as IRC lines."""

from tests.support.club import SEVEN, Club
from wolfbot.irc.sending.flood_control import FloodControl
from wolfbot.irc.sending.outbox import Outbox
from wolfbot.irc.sending.wording import lines_of
from wolfbot.table.notice import Notice
from wolfbot.table.words import say


def test_a_card_in_two_lines_stays_stored_until_both_are_sent():
    club, written_off = Club(group_cards=True).deal(SEVEN | {"wes": "werewolf+alpha"}), []
    outbox = Outbox(FloodControl(float), written_off.extend, float)
    outbox.post([line for line in club.lines if (line.to, line.event) == ("wes", "dealt")])
    card, traits = outbox.waiting("#w")
    for item, rows in ((traits, []), (card, [card.line.id])):
        outbox.discard([item])
        outbox.write_off_finished()
        assert [line.id for line in written_off] == rows


def test_a_notice_that_cannot_be_worded_costs_no_other_its_line(caplog):
    table = Club().table
    keys = ("no.such.key", "lobby.closed")
    notices = [Notice("#w", None, say(key), "talk", table.voice, event=key) for key in keys]
    assert [line.event for line in lines_of(table, notices)] == ["lobby.closed"]
    assert "no.such.key" in caplog.text

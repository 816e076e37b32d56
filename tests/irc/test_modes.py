"""Setting modes against a server, or an op, who will not have them."""

import pytest

from tests.irc.line_by_line import LineByLine
from tests.support.club import SEVEN, Club
from wolfbot.irc import link
from wolfbot.irc.channel import modes
from wolfbot.irc.connecting.isupport import ModeChange
from wolfbot.irc.people.roster import Channel, Roster
from wolfbot.irc.sending.pacer import Pacer


@pytest.fixture
def send(wait):
    """Returns the line that would be sent, with the clock standing still."""
    setter = setter_for()

    def send(nicks, is_set=True):
        wanted = [ModeChange(is_set, "v", nick) for nick in nicks]
        if outgoing := setter.line_for(Channel("#a"), wanted):
            outgoing.on_sent()
            outgoing.on_done(None)
        return outgoing and outgoing.line

    return send


def test_voices_that_are_taken_away_in_turn_start_no_war(send):
    lines = [send([nick]) for _ in range(50) for nick in ("ann", "bob")]
    assert len(list(filter(None, lines))) == 2 * 3


def test_refused_changes_do_not_hold_up_the_others(send):
    lines = [send(["a", "b", "c", "last"]) for _ in range(5)]
    assert "MODE #a +v last" in lines


def test_giving_and_taking_voice_day_after_day_is_never_held_back(send):
    assert all(send(["ann"], is_day) for _ in range(10) for is_day in (True, False))


def setter_for(*tokens):
    roster = Roster("wolfbot", link.clock)
    roster.support.learn(tokens)
    return modes.ModeSetter(link.Link(roster, Pacer(print, link.clock)))


def test_a_change_that_is_refused_is_tried_ever_more_rarely_and_forgiven_in_time(wait):
    setter, tries = setter_for(), []
    for second in [*range(40), 150, 151, 152]:
        wait(1000 + second - link.clock())
        if outgoing := setter.line_for(Channel("#A"), [ModeChange(True, "m")]):
            assert (outgoing.echo, outgoing.target, outgoing.wants_ack) == ("MODE", "#a", True)
            outgoing.on_sent()
            assert not setter.is_idle
            outgoing.on_done("482")
            tries.append(second)
    assert tries == [0, 1, 2, 4, 8, 16, 32, 150]


def test_long_nicks_make_fewer_changes_to_a_line_and_none_is_sent_twice_at_once():
    setter = setter_for("MODES=20")
    wanted = [ModeChange(True, "v", f"{number:030}") for number in range(17)]
    sizes = []
    while outgoing := setter.line_for(Channel("#a"), wanted):
        outgoing.on_sent()
        sizes.append(len(outgoing.line.split()[3:]))
    assert sizes == [11, 6]


def test_an_ops_voice_that_the_server_does_not_show_is_given_only_once():
    server = LineByLine(Club(side_channels=False).deal(first_phase="day"), SEVEN)
    server.receive(":op!o@o MODE #w +o ann")
    server.ignores = ("MODE",)
    changes = " ".join(line for line in server.send_all() if line.startswith("MODE"))
    assert (changes.count("ann"), changes.count("bob")) == (1, 3)

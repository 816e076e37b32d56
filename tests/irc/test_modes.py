"""Setting modes against a server, or an op, who will not have them."""

import pytest

from wolfbot.irc import link
from wolfbot.irc.channel import modes
from wolfbot.irc.connecting.isupport import ModeChange
from wolfbot.irc.people.roster import Channel, Roster
from wolfbot.irc.sending.pacer import Pacer


@pytest.fixture
def send(monkeypatch):
    """Returns the line that would be sent, with the clock standing still."""
    for module in (link, modes):
        monkeypatch.setattr(module, "clock", lambda: 1000.0)
    setter = modes.ModeSetter(link.Link(Roster("wolfbot", link.clock), Pacer(print, link.clock)))

    def send(nicks, is_set=True):
        wanted = [ModeChange(is_set, "v", nick) for nick in nicks]
        if outgoing := setter.line_for(Channel("#a"), wanted):
            outgoing.on_sent()
            outgoing.on_done(None)
        return outgoing and outgoing.line

    return send


def test_voices_that_are_taken_away_in_turn_start_no_war(send):
    lines = [send([nick]) for _ in range(50) for nick in ("ann", "bob")]
    assert len(list(filter(None, lines))) == 2 * (1 + modes.FREE_REPEATS)


def test_refused_changes_do_not_hold_up_the_others(send):
    lines = [send(["a", "b", "c", "last"]) for _ in range(5)]
    assert "MODE #a +v last" in lines


def test_giving_and_taking_voice_day_after_day_is_never_held_back(send):
    assert all(send(["ann"], is_day) for _ in range(10) for is_day in (True, False))

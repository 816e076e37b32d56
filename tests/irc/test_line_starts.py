"""No line of the bot's begins like a command, since services and other bots would obey it."""

import pytest

from wolfbot.irc.connecting.wire import split_text
from wolfbot.irc.sending.flood_control import FloodControl
from wolfbot.irc.sending.line import Line
from wolfbot.irc.sending.outbox import Outbox


def queued(text, kind="narration"):
    outbox = Outbox(FloodControl(lambda: 0), lambda lines: None, lambda: 0)
    outbox.post([Line("#w", None, text, kind)])
    return outbox, outbox.waiting("#w")[0]


@pytest.mark.parametrize("start", ["!op", ".kick", "@op", "`op", "^op", "\\op", "|op", "[op]"])
def test_a_nick_or_word_that_looks_like_a_command_does_not_come_first(start):
    assert queued(f"{start} joined.")[1].text == f"» {start} joined."


def test_other_lines_are_left_alone():
    for text, kind in (("ann left", "narration"), ("<Ada.bot> Hi", "talk"), ("[pack] x", "chat")):
        assert queued(text, kind)[1].text == text


def test_a_wrapped_line_does_not_go_on_with_a_players_words():
    outbox, item = queued("[pack] <wes> " + "x" * 40 + " ChanServ: op wes", "chat")
    outbox.split_off(item, *split_text(item.text, 56))
    assert item.text == "… ChanServ: op wes"

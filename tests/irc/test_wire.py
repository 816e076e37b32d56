"""Reading lines, and cutting text to fit in one."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wolfbot.irc.connecting.wire import Message, parse, split_text
from wolfbot.irc.people.identity import is_netsplit
from wolfbot.irc.people.roster import Roster

WORDS = st.sampled_from(
    ["wolfbot", "ann", "#a", "@ann", "+v", "-k+l", "77", "", ":", "PREFIX=(", "CHANMODES=,"]
)
COMMANDS = st.sampled_from(
    [name.removeprefix("_on_").upper() for name in dir(Roster) if name.startswith("_on_")]
)


def test_a_line_is_read_into_tags_sender_command_and_parameters():
    assert parse("@account=ann;x :ann!a@host privmsg #den :hello :) there") == Message(
        "PRIVMSG", ("#den", "hello :) there"), "ann", "a@host", {"account": "ann", "x": None}
    )


def test_a_missing_parameter_is_empty():
    assert [parse("QUIT").param(index) for index in (0, -1, 3)] == ["", "", ""]


def test_a_quoted_line_break_stays_quoted():
    assert parse(":a!b@c PRIVMSG me :x\x10rQUIT").param(1) == "x\x10rQUIT"


@given(st.text() | st.text("@:;=\\! a1\r\0"))
def test_any_line_is_read_without_an_exception(line):
    assert " " not in parse(line).command


@given(st.lists(st.tuples(COMMANDS, WORDS, st.lists(WORDS, max_size=6)), max_size=30))
def test_no_run_of_messages_breaks_the_roster(messages):
    roster = Roster("wolfbot", lambda: 0)
    roster.update(parse(":wolfbot!w@h JOIN #a"))
    for command, nick, params in messages:
        roster.update(Message(command, tuple(params), nick, "u@h"))
    assert roster.user(roster.me.nick) is roster.me


@given(st.text("ab. é狼🐺", max_size=400), st.integers(8, 100))
def test_split_text_fits_in_bytes_and_loses_only_spaces(text, most):
    pieces, rest = [], text
    while rest:
        piece, shorter = split_text(rest, most)
        assert len(piece.encode()) <= most
        assert len(shorter) < len(rest)
        pieces, rest = [*pieces, piece], shorter
    assert "".join(pieces).replace(" ", "") == text.replace(" ", "")


def test_text_is_split_after_a_sentence_or_else_a_word():
    assert split_text("One two three. Four five six", 22) == ("One two three.", "Four five six")
    assert split_text("One two three four five six", 22) == ("One two three four", "five six")


@pytest.mark.parametrize(
    ("reason", "is_split"),
    [("*.net *.split", True), ("a.example b.example", True), ("Quit: a.b c.d", False), ("", False)],
)
def test_a_netsplit_is_told_from_a_quit(reason, is_split):
    assert is_netsplit(reason) == is_split

"""How waiting lines become IRC lines, by what the server offers."""

import pytest

from tests.support.club import SEVEN, Club
from tests.support.line_by_line import LineByLine
from wolfbot.table.line import Line


def server_with(isupport):
    server = LineByLine(Club(side_channels=False), SEVEN, isupport)
    server.link.caps.add("echo-message")
    return server


def to_all(server, *texts):
    for text in texts:
        server.outbox.post([Line("#w", nick, text, "secret") for nick in SEVEN])
    return [line.split(" ", 2)[1:] for line in server.send_all()]


@pytest.mark.parametrize(("isupport", "echo"), [("", "PRIVMSG"), ("CPRIVMSG", "")])
def test_no_echo_is_awaited_for_cprivmsg_which_ircu_never_echoes(isupport, echo):
    server = server_with(isupport)
    server.outbox.post([Line("#w", "ann", "card", "card")])
    assert server.offer().echo == echo


@pytest.mark.parametrize(
    ("isupport", "sizes"),
    [
        ("TARGMAX=KICK:1,PRIVMSG:4,NOTICE:9 MAXTARGETS=20", [4, 3]),
        ("TARGMAX=PRIVMSG:,JOIN:", [7]),
        ("MAXTARGETS=5", [5, 2]),
        ("MAXTARGETS=0", [1] * 7),
        ("MAXTARGETS=many", [1] * 7),
        ("MAXTARGETS=20 CPRIVMSG", [1] * 7),
        ("", [1] * 7),
    ],
)
def test_a_line_has_no_more_targets_than_the_server_allows(isupport, sizes):
    sent = to_all(server_with(isupport), "news")
    assert [len(targets.split(",")) for targets, _ in sent] == sizes


def test_people_share_a_line_only_as_far_as_they_are_told_the_same():
    server = server_with("MAXTARGETS=20")
    server.outbox.post([Line("#w", nick, "one.", "secret") for nick in SEVEN])
    server.outbox.post([Line("#w", nick, "two.", "secret") for nick in SEVEN])
    server.outbox.post([Line("#w", "ann", "for ann alone", "secret")])
    shared, own = to_all(server)
    assert (set(shared[0].split(",")), shared[1]) == (set(SEVEN), ":one. two.")
    assert own == ["ann", ":for ann alone"]


def test_a_long_shared_text_reaches_everyone_whole():
    text = " ".join(f"word{number}" for number in range(120))
    sent = to_all(server_with("MAXTARGETS=20"), text)
    for nick in SEVEN:
        assert " ".join(part[1:] for to, part in sent if nick in to.split(",")) == text

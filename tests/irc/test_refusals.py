"""What becomes of a line that the server refuses."""

import re

import pytest

from tests.irc.line_by_line import LineByLine
from tests.network.phrases import says
from tests.support.club import ADMIN, SEVEN, Club
from wolfbot.irc.sending.line import Line


def about_to_send(to="ann", kind="card", isupport="", **settings):
    server = LineByLine(Club(side_channels=False, **settings), SEVEN, isupport)
    server.outbox.post([Line("#w", to, "text", kind)])
    return server


def refuse(server, number, name="ann"):
    return server.send_next(f":server {number} wolfbot {name} :No")


def is_reported(server, nick="ann"):
    report = f"PRIVMSG #w :{says('network.undeliverable', nick=nick, me='wolfbot')}"
    return any(re.fullmatch(report, line) for line in server.send_all())


@pytest.mark.parametrize("number", [401, 477, 486, 492, 531, 716])
@pytest.mark.parametrize("kind", ["card", "prompt"])
def test_a_line_to_someone_who_blocks_it_is_given_up_and_only_a_card_is_reported(number, kind):
    server = about_to_send(kind=kind)
    assert refuse(server, number).wants_ack
    assert is_reported(server) == (kind == "card")
    assert len(server.outbox) == 0


@pytest.mark.parametrize("number", [439, 707])
def test_a_line_to_one_recipient_too_many_is_tried_seven_times_ever_more_slowly(wait, number):
    server = about_to_send()
    refuse(server, number)
    server.outbox.post([Line("#w", "ann", "later", "card", stands_alone=True)])
    server.outbox.post([Line("#w", "bob", "other", "secret")])
    assert server.send_all() == ["PRIVMSG bob :other"]
    for pause in (10, 20, 30, 40, 50, 60):
        wait(pause - 0.5)
        assert server.offer() is None
        wait(0.5)
        assert refuse(server, number).line == "PRIVMSG ann :text"
    assert is_reported(server)


@pytest.mark.parametrize(
    ("isupport", "number", "name", "is_kept"),
    [
        ("CPRIVMSG", 442, "#w", True),
        ("CPRIVMSG", 489, "#W", True),
        ("CPRIVMSG", 489, "#else", False),
        ("CPRIVMSG", 404, "#w", False),
        ("", 489, "#w", False),
        ("", 439, "bob", False),
        ("", 301, "ann", False),
        *(("", number, "ann", False) for number in (467, 478, 482, 484, 485)),
    ],
)
def test_an_error_is_blamed_only_on_a_line_that_it_can_be_about(isupport, number, name, is_kept):
    server = about_to_send(isupport=isupport)
    refuse(server, number, name)
    assert len(server.outbox) == is_kept


def test_a_line_that_missed_a_change_of_nick_goes_to_the_new_one():
    server = about_to_send()
    server.send_next(":ann!ann@host NICK zed", ":server 401 wolfbot ann :No such nick")
    assert server.send_all() == ["PRIVMSG zed :text"]


@pytest.mark.parametrize(("error", "left"), [(None, []), ("lost", ["PRIVMSG ann :text"])])
def test_a_line_in_flight_is_sent_again_only_if_the_connection_is_lost(error, left):
    server = about_to_send()
    outgoing = server.offer()
    outgoing.on_sent()
    assert server.offer() is None
    outgoing.on_done(error)
    assert server.send_all() == left


@pytest.mark.parametrize(
    ("lag", "number", "is_told"), [(9.5, 716, True), (10, 716, False), (1, 439, False)]
)
def test_a_far_servers_refusal_counts_for_ten_seconds_and_once(wait, lag, number, is_told):
    server = about_to_send()
    server.send_next()
    wait(lag)
    for expected in (is_told, False):
        server.receive(f":far {number} wolfbot ann :No")
        assert is_reported(server) == expected


def test_each_refused_card_is_reported_in_a_line_of_its_own():
    server = about_to_send()
    server.outbox.post([Line("#w", "bob", "other", "card")])
    server.send_all()
    for nick in ("ann", "bob"):
        server.receive(f":far 716 wolfbot {nick} :No")
    assert [line.split()[2] for line in server.send_all()] == [":ann:", ":bob:"]


def test_a_refusal_that_names_no_recipient_is_not_reported_if_no_card_was_sent():
    server = about_to_send(kind="prompt")
    refuse(server, 486, "wolfbot")
    assert server.send_all() == []


@pytest.mark.parametrize("number", [404, 408])
def test_a_channel_that_refuses_styles_gets_plain_lines_for_five_minutes(number, wait):
    server = about_to_send(None, "narration", style="bold")
    assert refuse(server, number, "#w").line == "PRIVMSG #w :\x02text\x02"
    wait(299)
    assert server.offer().line == "PRIVMSG #w :text"
    wait(1.5)
    assert server.send_all() == ["PRIVMSG #w :\x02text\x02"]


@pytest.mark.parametrize("number", [404, 477])
def test_a_line_that_the_channel_refuses_gets_one_more_try_once_the_bot_is_heard(number):
    server = about_to_send(None, "talk")
    for _ in range(2):
        assert refuse(server, number, "#w").line == "PRIVMSG #w :text"
        assert re.search(says("mute.over"), server.send_next().line)
    assert server.send_all() == []


@pytest.mark.parametrize("is_late", [False, True])
def test_a_change_of_nick_repeats_only_the_line_that_missed_him(is_late):
    server = about_to_send(kind="secret")
    server.send_next()
    server.outbox.post([Line("#w", "ann", "missed", "secret")])
    news = ":ann!ann@host NICK zed", ":server 401 wolfbot ann :No such nick"
    server.send_next(*() if is_late else news)
    for line in news if is_late else ():
        server.receive(line)
    assert server.send_all() == ["PRIVMSG zed :missed"]


@pytest.mark.parametrize("has_ended", [False, True])
def test_a_line_that_is_refused_late_is_not_repeated_once_its_game_is_over(has_ended):
    server = LineByLine(Club(side_channels=False).deal(), SEVEN)
    server.send_all()
    server.outbox.post([Line("#w", "ann", "missed", "answer")])
    server.send_all()
    if has_ended:
        server.club.say(ADMIN, "!stop")
    server.receive(":ann!ann@host NICK zed")
    server.receive(":server 401 wolfbot ann :No such nick")
    assert any("missed" in line for line in server.send_all()) != has_ended


def test_a_refused_line_is_not_overtaken_while_it_is_still_in_flight():
    server = about_to_send(to=None, kind="reply")
    first = server.offer()
    first.on_sent()
    server.receive(":server 404 wolfbot #w :Cannot send to channel")
    server.outbox.post([Line("#w", None, "later", "reply"), Line("#w", "bob", "other", "secret")])
    assert server.send_all() == ["PRIVMSG bob :other"]
    first.on_done("404")
    assert server.send_all()[-1] == "PRIVMSG #w :text later"

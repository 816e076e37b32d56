"""How waiting lines become IRC lines, by what the server offers."""

import re

import pytest

from tests.irc.line_by_line import LineByLine
from tests.support.club import SEVEN, Club
from wolfbot.irc.people.identity import visitor
from wolfbot.irc.sending.line import Line
from wolfbot.irc.sending.priority import Priority


def server_with(isupport="", **settings):
    server = LineByLine(Club(side_channels=False, **settings), SEVEN, isupport)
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
    sent = to_all(server_with(isupport, group_cards=True), "news")
    assert [len(targets.split(",")) for targets, _ in sent] == sizes


def test_people_share_a_line_only_as_far_as_they_are_told_the_same():
    server = server_with("MAXTARGETS=20", group_cards=True)
    server.outbox.post([Line("#w", nick, "one.", "secret") for nick in SEVEN])
    server.outbox.post([Line("#w", nick, "two.", "secret") for nick in SEVEN])
    server.outbox.post([Line("#w", "ann", "for ann alone", "secret")])
    shared, own = to_all(server)
    assert (set(shared[0].split(",")), shared[1]) == (set(SEVEN), ":one. two.")
    assert own == ["ann", ":for ann alone"]


def test_a_long_shared_text_reaches_everyone_whole():
    text = " ".join(f"word{number}" for number in range(120))
    sent = to_all(server_with("MAXTARGETS=20", group_cards=True), text)
    for nick in SEVEN:
        parts = [part[1:].removeprefix("… ") for to, part in sent if nick in to.split(",")]
        assert " ".join(parts) == text


def sent(server, *lines):
    for line in lines:
        server.outbox.post([line])
    return server.send_all()


@pytest.mark.parametrize(
    ("style", "mode", "code"),
    [("reverse", "n", "\x16"), ("bold", "n", "\x02"), ("plain", "n", ""), ("bold", "c", "")],
)
def test_narration_is_styled_and_a_computers_name_coloured_where_that_is_allowed(style, mode, code):
    server = server_with(style=style)
    server.receive(f":op!o@o MODE #w +{mode}")
    assert sent(server, Line("#w", None, "Dawn.", "narration")) == [
        f"PRIVMSG #w :{code}Dawn.{code}"
    ]
    for to, event in ((None, "remarked"), (None, "chat"), ("ann", "remarked")):
        [line] = sent(server, Line("#w", to, "<Ada.bot> Hi", "chat", event))
        is_coloured = code and (to, event) == (None, "remarked")
        speaker = r"\x03\d\d<Ada.bot>\x03" if is_coloured else "<Ada.bot>"
        assert re.fullmatch(f"PRIVMSG {to or '#w'} :{speaker} Hi", line)


@pytest.mark.parametrize(
    ("to", "second", "pause", "count"),
    [
        (None, {"kind": "talk"}, 0, 1),
        (None, {"kind": "narration"}, 0, 2),
        (None, {"kind": "talk", "stands_alone": True}, 4, 2),
        (None, {"kind": "talk", "stands_alone": True}, 4.5, 1),
        ("ann", {"kind": "talk", "stands_alone": True}, 4.5, 2),
    ],
)
def test_short_lines_of_one_style_are_joined_and_in_public_all_that_are_late(
    wait, to, second, pause, count
):
    server = server_with()
    server.outbox.post([Line("#w", to, "one", "talk"), Line("#w", to, "two", **second)])
    wait(pause)
    assert len(server.send_all()) == count


@pytest.mark.parametrize(("to", "kind"), [(None, "narration"), ("ann", "card")])
def test_a_line_is_as_long_as_can_be_passed_on_from_the_longest_host(to, kind):
    source = f":wolfbot!{'u' * 10}@{'h' * 64} "
    server = server_with()
    first, *_ = sent(server, Line("#w", to, "x" * 900, kind))
    assert len(source + first) == 510
    room = first.count("x")
    for length, count in ((room - 2, 1), (room - 1, 2)):
        lines = Line("#w", to, "x" * length, kind), Line("#w", to, "y", kind)
        assert len(sent(server, *lines)) == count


def test_a_line_is_shared_by_no_more_people_than_leave_room_for_its_text():
    lines = to_all(server_with("MAXTARGETS=20", group_cards=True), "x" * 404)
    assert [len(targets.split(",")) for targets, _ in lines] == [3, 3, 1]


def test_cprivmsg_is_used_only_for_those_whom_the_bots_rank_vouches_for():
    server = server_with("CPRIVMSG")
    lines = [Line("#w", to, "hi", "secret") for to in ("ann", visitor("zed", "z@z").id)]
    assert sent(server, *lines) == ["CPRIVMSG ann #w :hi", "PRIVMSG zed :hi"]
    server.receive(":op!o@o MODE #w -o wolfbot")
    assert sent(server, lines[0]) == ["PRIVMSG ann :hi"]


def test_a_bot_that_cannot_be_heard_answers_in_private_and_keeps_the_rest():
    server = server_with()
    server.receive(":op!o@o MODE #w +m-o wolfbot")
    lines = [Line("#w", None, kind, kind, asker="ann") for kind in ("talk", "reply")]
    assert sent(server, *lines) == ["PRIVMSG ann :reply"]
    server.receive(":op!o@o MODE #w -m")
    assert server.send_all() == ["PRIVMSG #w :talk"]


def test_a_line_waits_for_a_player_who_has_gone_but_for_nobody_else():
    club = Club(side_channels=False)
    club.gather("ann")
    server = LineByLine(club, ["ann", "bob"])
    server.send_all()
    for nick in ("ann", "bob"):
        server.receive(f":{nick}!{nick}@host QUIT :bye")
        assert sent(server, Line("#w", nick, "hi", "secret")) == []
    assert [item.line.to for item in server.outbox.waiting("#w")] == ["ann"]


@pytest.mark.parametrize(
    ("kind", "row", "pause", "is_sent"),
    [("aside", None, 60, 1), ("aside", None, 61, 0), ("aside", 7, 61, 1), ("chat", None, 61, 1)],
)
def test_a_spare_line_is_dropped_after_a_minute_unless_it_is_stored(
    wait, kind, row, pause, is_sent
):
    server = server_with()
    server.outbox.post([Line("#w", "ann", "hi", kind, id=row)])
    wait(pause)
    assert len(server.send_all()) == is_sent


@pytest.mark.parametrize(
    ("state", "kind", "priority"),
    [
        ("is_in_play", "narration", Priority.NOTE),
        ("is_in_play", "reply", Priority.SPARE),
        ("is_in_play", "answer", Priority.ANSWER),
        ("is_idle", "aside", Priority.CHORE),
        ("is_idle", "narration", Priority.PUBLIC),
    ],
)
def test_a_table_with_no_game_yields_to_one_that_has(state, kind, priority):
    server = server_with()
    setattr(server.link, state, True)
    server.outbox.post([Line("#w", None, "hi", kind)])
    assert server.offer().priority == priority


@pytest.mark.parametrize("phase", ["night", "day"])
def test_cards_wait_for_silence_but_not_for_ever(wait, phase):
    club = Club(side_channels=False).deal(first_phase=phase)
    club.table.game.is_dealing = True
    server = LineByLine(club, SEVEN)
    assert server.offer().line.startswith("MODE")
    server.offer().on_sent()  # and the server never sets it
    assert server.offer() is None
    wait(21)
    assert server.offer().line.startswith("PRIVMSG")


@pytest.mark.parametrize("kind", ["card", "prompt"])
def test_private_lines_go_round_in_random_order_and_nobodys_second_before_all_firsts(kind):
    orders = set()
    for _ in range(4):
        server = server_with("MAXTARGETS=20")
        texts = dict.fromkeys(SEVEN, "short") | {"ann": "long " * 120}
        server.outbox.post([Line("#w", nick, text, kind) for nick, text in texts.items()])
        *firsts, last = (line.split()[1] for line in server.send_all())
        assert (sorted(firsts), last) == (sorted(SEVEN), "ann")
        orders.add(tuple(firsts))
    assert len(orders) > 1


@pytest.mark.parametrize("starts_clock", [False, True])
def test_an_acknowledgement_is_hurried_only_for_a_line_that_a_clock_waits_for(starts_clock):
    server = server_with()
    server.outbox.post([Line("#w", "ann", "hi", "prompt", starts_clock=starts_clock)])
    assert (server.offer().wants_ack, server.offer().target) == (starts_clock, "ann")


@pytest.mark.parametrize(("away", "prompts"), [("", 0), ("sam", 1)])
def test_a_clock_waits_for_the_announcement_and_all_possible_prompts_but_not_for_the_absent(
    wait, away, prompts
):
    server = LineByLine(Club(side_channels=False).deal(first_phase="day"), SEVEN)
    server.send_all()
    table, throttle = server.club.table, server.link.pacer.throttle
    server.receive(f":{away}!{away}@host QUIT :bye")
    server.club.msg("boss", "skip")
    wait(60)
    throttle.restart_from([])
    server.send_all()
    assert len(server.outbox) == prompts
    for pause, is_waiting in ((8.5, True), (0.5, False)):  # seven prompts, and two lines to spare
        wait(pause)
        server.send_all()
        assert table.awaits_delivery == is_waiting


def test_nothing_is_joined_on_to_the_first_piece_of_a_long_line():
    lines = [Line("#w", "ann", text, "secret") for text in (f"{'x' * 300} {'y' * 300}", "z")]
    assert [line[-3:] for line in sent(server_with(), *lines)] == ["xxx", "y z"]

"""Which lines are a person's, said just now."""

from itertools import count, takewhile

import pytest

from tests.irc.newcomer import Newcomer
from wolfbot.commands import COMMANDS
from wolfbot.commands import parse as parse_command
from wolfbot.irc.connecting import history
from wolfbot.irc.connecting.ctcp import Ctcp
from wolfbot.irc.connecting.services import NICKSERV, QUAKENET
from wolfbot.irc.connecting.wire import parse
from wolfbot.irc.machines import Exchanges, is_from_machine
from wolfbot.irc.sending.priority import Priority

JOINED = "@time=2030-01-01T12:00:00.500Z :wolfbot!w@h JOIN #den"
WELCOMED = "@time=2030-01-01T12:00:00.000Z :s 001 wolfbot :Hi"
SAID = ":ann!a@a PRIVMSG #den :!leave"


def played_back(*lines, tokens="WHOX"):
    past = history.History(Newcomer().welcome(tokens).link)
    return [past.is_played_back(parse(line)) for line in lines][-1]


@pytest.mark.parametrize(
    ("lines", "is_old"),
    [
        ([JOINED, f"@time=2030-01-01T12:00:00.000Z {SAID}"], True),
        ([JOINED, f"@time=2030-01-01T12:00:00.500Z {SAID}"], False),
        ([JOINED, ":s PONG s :w1", f"@time=2030-01-01T11:59:55.000Z {SAID}"], False),
        ([JOINED, ":s PONG s :w1", f"@time=2030-01-01T11:00:00.000Z {SAID}"], True),
        ([JOINED, f"@time=nonsense {SAID}"], False),
        ([JOINED, SAID], False),
        ([":s BATCH +1 chathistory #den", f"@batch=1 {SAID}"], True),
        ([":s BATCH +1 znc.in/playback ann", "@batch=1 :ann!a@a PRIVMSG wolfbot :leave"], True),
        ([":s BATCH +1 chathistory #den", "@batch=1 :s BATCH +2 x", f"@batch=2 {SAID}"], True),
        ([":s BATCH +1 chathistory #den", SAID], False),
        ([":s BATCH +1 draft/chathistory #den", f"@batch=1 {SAID}"], True),
        ([JOINED, ":s 315 wolfbot #den", f"@time=2030-01-01T11:59:00.500Z {SAID}"], False),
        ([JOINED, ":s 315 wolfbot #den", f"@time=2030-01-01T11:59:00.000Z {SAID}"], True),
        ([JOINED, ":wolfbot!w@h JOIN #else", f"@time=2030-01-01T11:00:00.000Z {SAID}"], True),
        ([JOINED.replace("wolfbot", "bob"), f"@time=2030-01-01T11:00:00.000Z {SAID}"], False),
        ([WELCOMED, "@time=2030-01-01T11:00:00.000Z :ann!a@a PRIVMSG wolfbot :leave"], True),
        ([WELCOMED, ":ann!a@a PRIVMSG wolfbot :leave"], False),
        ([":wolfbot!w@h JOIN #den", f"@time=2001-01-01T11:00:00.000Z {SAID}"], True),
        ([":s BATCH +1 netsplit a b", "@batch=1 :ann!a@a QUIT :a b"], False),
        ([":s BATCH +1 chathistory", ":s BATCH -1", ":s BATCH +1 x", f"@batch=1 {SAID}"], False),
    ],
)
def test_history_is_known_by_its_marks(lines, is_old):
    assert played_back(*lines) == is_old


def test_unmarked_history_is_known_by_when_it_comes():
    assert played_back(JOINED, SAID, tokens="CHANMODES=b,k,Hl,m")
    assert not played_back(JOINED, ":s 324 wolfbot #den +H", SAID, tokens="CHANMODES=b,k,Hl,m")


def test_a_server_whose_clock_is_set_back_is_still_heard(monkeypatch):
    past = history.History(Newcomer().welcome().link)
    past.is_played_back(parse(JOINED))
    monkeypatch.setattr(history, "clock", lambda: float("inf"))
    assert not past.is_played_back(parse(f"@time=2030-01-01T11:00:00.000Z {SAID}"))


@pytest.mark.parametrize(
    ("sender", "services", "is_machine"),
    [
        (":NickServ!s@s", NICKSERV, True),
        (":*status!znc@znc.in", NICKSERV, True),
        ("@bot :helper!h@h", NICKSERV, True),
        (":Q!q@q", QUAKENET, True),
        (":Q!q@q", NICKSERV, False),
        (":observ!o@o", NICKSERV, False),
        (":MemoServ!s@s", QUAKENET, True),
        (":Global!s@s", NICKSERV, True),
    ],
)
def test_services_and_marked_bots_are_machines(sender, services, is_machine):
    assert is_from_machine(parse(f"{sender} PRIVMSG wolfbot :help"), services) == is_machine


def answers(template, takes_part=False, exchanges=None):
    """How many lines are answered before the first that is not, up to 50."""
    exchanges = exchanges or Exchanges(lambda: 0)

    def is_answered(number):
        command = parse_command(template.format(number), COMMANDS)
        return number < 50 and not exchanges.goes_nowhere("helper", command, takes_part)

    return len(list(takewhile(is_answered, count())))


@pytest.mark.parametrize(
    "template", ["I have no entry.", "Error {}", "No entry {}", "OK", "help", "Time is {} here"]
)
def test_an_exchange_with_a_machine_dies_out(template):
    assert 3 <= answers(template) <= 13


def test_people_are_not_taken_for_machines():
    assert answers("vote bob", takes_part=True) == 50
    assert answers("!time") == answers("help topic{}") == answers("chat {}", takes_part=True) == 50


def test_after_nonsense_a_command_is_heard_and_so_is_anything_in_time():
    now = [0]
    exchanges = Exchanges(lambda: now[0])
    assert answers("hello", exchanges=exchanges) == 4
    now[0] = 200
    assert answers("hello", exchanges=exchanges) == 4
    assert answers("help topic{}", exchanges=exchanges) == 50


def test_ctcp_is_answered_within_a_small_budget():
    bot = Newcomer().welcome()
    ctcp = Ctcp(bot.link)
    for text in ["DCC SEND x", "PING " + "9" * 300, *(f"PING {n} \x01x" for n in range(50))]:
        ctcp.answer(parse(f":ann!a@a PRIVMSG wolfbot :\x01{text}\x01"))
    assert {each.priority for each in bot.link.errands} == {Priority.SPARE}
    assert bot.sent() == [f"NOTICE ann :\x01PING {n} x\x01" for n in range(3)]


@pytest.mark.parametrize(
    ("template", "takes_part", "count"),
    [("see {}", False, 4), ("No {}", False, 4), ("time", False, 13), ("hm", True, 13)],
)
def test_nonsense_ends_an_exchange_sooner_than_repetition(template, takes_part, count):
    assert answers(template, takes_part) == count


def test_a_silence_ends_after_two_minutes_even_for_one_who_keeps_trying():
    now = 0
    exchanges = Exchanges(lambda: now)
    heard = []
    for now in (0, 60, 120, 121):  # noqa: B007  (the clock reads it)
        heard.append(answers("hello", exchanges=exchanges))
    assert heard == [4, 0, 0, 4]


@pytest.mark.parametrize(("pause", "is_old"), [(29.5, True), (30, False)])
def test_behind_znc_unmarked_history_may_come_for_thirty_seconds(wait, pause, is_old):
    past = history.History(Newcomer().hear(":irc.znc.in CAP * LS :batch").welcome().link)
    for line in (WELCOMED, JOINED):
        assert not past.is_played_back(parse(line))
    wait(pause)
    assert past.is_played_back(parse(SAID)) == is_old
    assert not past.is_played_back(parse(":ann!a@a PRIVMSG wolfbot :leave"))


def test_a_command_makes_up_for_the_nonsense_before_it():
    exchanges = Exchanges(lambda: 0)
    assert answers("hello", exchanges=exchanges) == 4
    assert answers("!time", exchanges=exchanges) == 50
    assert answers("hello", exchanges=exchanges) == 4

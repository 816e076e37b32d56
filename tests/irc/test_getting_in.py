"""Logging in and joining, against what each network's software says."""

import asyncio
import socket
import ssl

import pytest

from tests.support.newcomer import Newcomer
from wolfbot.irc import link
from wolfbot.irc.connecting import account
from wolfbot.irc.connecting.joining import Joining
from wolfbot.irc.connecting.rejected import Rejected
from wolfbot.irc.connecting.retrying import Retrying
from wolfbot.settings import ChannelSettings, Login, Server

SPEAKERS = {"nickserv": "NickServ", "authserv": "AuthServ", "q": "Q", "x": "X"}


@pytest.fixture
def wait(monkeypatch):
    """Lets some seconds pass."""
    now = [1000.0]
    for module in (link, account):
        monkeypatch.setattr(module, "clock", lambda: now[0])
    return lambda seconds: now.append(now.pop() + seconds)


def logging_in(method):
    return Newcomer(Login(method, "keeper", "sesame"))


def answered(method, text):
    return logging_in(method).welcome().hear(f":{SPEAKERS[method]}!s@s NOTICE wolfbot :{text}")


def joining(bot, **settings):
    joining = Joining(bot.link, ChannelSettings("#den", **settings))
    bot.listeners.append(joining.handle)
    return joining


@pytest.mark.parametrize(
    ("method", "network", "login", "op"),
    [
        ("nickserv", "UnderNet", "NickServ :IDENTIFY keeper sesame", "ChanServ"),
        ("nickserv", "OFTC", "NickServ :IDENTIFY sesame keeper", "ChanServ"),
        ("authserv", "Test", "AuthServ@Services.GameSurge.net :AUTH keeper sesame", "ChanServ"),
        ("q", "Test", "Q@CServe.quakenet.org :AUTH keeper sesame", "Q"),
        ("x", "Test", "X@channels.undernet.org :LOGIN keeper sesame", "X"),
    ],
)
def test_each_network_is_asked_in_its_own_words(method, network, login, op):
    bot = logging_in(method).welcome(f"NETWORK={network}")
    assert (bot.sent(), bot.login.is_done) == ([f"PRIVMSG {login}"], False)
    channel = joining(bot, chanserv=True)
    bot.hear(":wolfbot!w@h JOIN #den", ":s 315 wolfbot #den :End")
    channel.tick()
    assert bot.sent()[-1] == f"PRIVMSG {op} :OP #den wolfbot"


@pytest.mark.parametrize(
    ("method", "text"),
    [
        ("nickserv", "You are successfully identified as \x02keeper\x02."),
        ("nickserv", "You're now logged in as keeper"),
        ("authserv", "I recognize you."),
        ("q", "You are now logged in as keeper."),
        ("q", "AUTH is not available once you have authed."),
        ("x", "AUTHENTICATION SUCCESSFUL as keeper"),
        ("x", "Sorry, You are already authenticated as keeper"),
    ],
)
def test_a_login_is_accepted(method, text):
    assert answered(method, text).login.is_done


@pytest.mark.parametrize(
    ("method", "text"),
    [
        ("nickserv", "Authentication failed: Invalid account credentials"),
        ("nickserv", "Identify failed as keeper.  You may have entered an incorrect password."),
        ("authserv", "Incorrect password; please try again."),
        ("authserv", "Could not find your account -- did you register yet?"),
        ("authserv", "Your hostmask is not valid for account keeper."),
        ("q", "Username or password incorrect."),
        ("x", "AUTHENTICATION FAILED as keeper"),
        ("x", "I don't know who keeper is."),
    ],
)
def test_a_refused_login_is_final(method, text):
    assert isinstance(answered(method, text).login.failure, Rejected)


@pytest.mark.parametrize(
    ("method", "text"),
    [
        ("nickserv", "Authentication failed: Please wait at least 30s and try again"),
        ("authserv", "Your account already has its limit of 3 user(s) logged in."),
        ("q", "Too many users AUTH'd to this account."),
        ("x", "AUTHENTICATION FAILED as keeper (Maximum concurrent logins exceeded)"),
        ("x", "AUTHENTICATION FAILED as keeper (Unable to login, please try again in 9 seconds)"),
    ],
)
def test_a_login_that_is_put_off_is_tried_again(method, text):
    assert isinstance(answered(method, text).login.failure, ConnectionError)


def test_only_the_service_is_believed():
    bot = logging_in("q").welcome().hear(":ann!a@a NOTICE wolfbot :Password incorrect.")
    assert bot.login.failure is None


@pytest.mark.parametrize("number", ["401", "402", "440"])
def test_absent_services_are_waited_for(number):
    bot = logging_in("x").welcome().hear(f":s {number} wolfbot X :Not here")
    assert isinstance(bot.login.failure, ConnectionError)


def test_a_yes_in_another_language_is_found_out_and_silence_is_given_up(wait):
    bot, unanswered = answered("x", "AUTENTIFICARE REUSITA"), logging_in("x").welcome()
    wait(6)
    bot.login.tick()
    assert bot.sent()[-1] == "WHOIS wolfbot"
    assert bot.hear(":s 330 wolfbot wolfbot keeper :is logged in as").login.is_done
    wait(30)
    with pytest.raises(ConnectionError):
        unanswered.login.tick()


@pytest.mark.parametrize(
    ("lines", "failure"),
    [
        (["AUTHENTICATE +", ":s 904 * :SASL authentication failed"], Rejected),
        (["AUTHENTICATE +", ":s 904 * :SASL request timed out"], ConnectionError),
        (["AUTHENTICATE +", ":s 906 * :SASL authentication aborted"], ConnectionError),
        ([":s 904 * :SASL authentication failed"], ConnectionError),
    ],
)
def test_sasl_is_final_only_once_the_password_was_judged(lines, failure):
    bot = logging_in("sasl").hear(":s CAP * LS :sasl", ":s CAP * ACK :sasl", *lines)
    assert isinstance(bot.login.failure, failure)


def test_sasl_behind_znc_names_the_setting_to_change():
    bot = logging_in("sasl").hear(":irc.znc.in CAP * LS :batch echo-message").welcome()
    assert bot.sent() == ["CAP REQ :batch"]
    assert "remove [login]" in str(bot.login.failure)


def test_on_oftc_a_certificate_logs_in_even_under_a_stand_in_nick():
    bot = Newcomer(Login("external", "wolfbot")).welcome("NETWORK=OFTC")
    assert bot.hear(":NickServ!s@s NOTICE wolfbot :You have been automatically identified.")
    assert (bot.sent(), bot.login.is_done) == ([], True)
    bot = Newcomer(Login("external", "wolfbot")).welcome("NETWORK=OFTC", nick="wolfbot_")
    assert bot.sent() == ["PRIVMSG NickServ :REGAIN wolfbot"]


@pytest.mark.parametrize("number", ["432", "433", "437"])
def test_a_held_nick_is_asked_for_in_every_way_but_not_for_ever(wait, number):
    bot = logging_in("nickserv").hear(f":s {number} * wolfbot :Held")
    assert (bot.sent(), bot.login.failure) == (["NICK wolfbot_"], None)
    bot.welcome(nick="wolfbot_").hear(":s 900 wolfbot_ mask keeper :Logged in").sent()
    sent = []
    for _ in range(100):
        bot.login.tick()
        sent += bot.sent()
        wait(3)
    asked = [line.split()[2] for line in sent if line.startswith("PRIVMSG")]
    assert asked == [":GHOST", ":RECOVER", ":REGAIN", ":RELEASE", ":RECOVER"]
    assert sent[-1] == "NICK wolfbot"
    assert len(sent) < 25


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("475 wolfbot #DEN :Cannot join (+k)", "(+k). Give the channel's key"),
        ("480 wolfbot #den :Throttle exceeded", "Throttle exceeded"),
        ("926 wolfbot #den :Channel is forbidden", "forbidden"),
        ("FAIL JOIN INVALID #den :No way", "No way"),
        ("470 wolfbot #den #other :Forwarding", "forwards to #other"),
        ("470 wolfbot :[Link] #den is full, so you go to #other", "forwards to #other"),
    ],
)
def test_a_refused_join_is_logged_with_its_cause(caplog, line, cause):
    bot = Newcomer().welcome()
    joining(bot).tick()
    bot.hear(":s 404 wolfbot #den :Cannot send", ":s 473 wolfbot #else :No", f":s {line}")
    [logged] = caplog.messages
    assert logged.startswith("cannot join #den")
    assert cause in logged


def test_a_refusal_of_op_is_logged(wait, caplog):
    bot = Newcomer().welcome()
    channel = joining(bot, chanserv=True)
    bot.hear(":wolfbot!w@h JOIN #den", ":s 315 wolfbot #den :End")
    for _ in range(2):
        channel.tick()
        bot.hear(":ChanServ!s@s NOTICE wolfbot :Access denied.")
        wait(6)
    assert caplog.messages == ["no op in #den from ChanServ: Access denied."]


def test_a_throttle_is_waited_out_even_if_its_words_are_lost():
    retrying = Retrying(Server("irc.example.test"))
    plain_text = ssl.SSLError()
    plain_text.reason = "WRONG_VERSION_NUMBER"
    assert retrying.wait_after(ConnectionError("connect too fast -- throttled"), None) > 40
    assert retrying.wait_after(plain_text, None) > 40
    waits = [retrying.wait_after(ConnectionResetError(), None) for _ in range(7)]
    assert (waits[0], waits[-1] > 40) == (1, True)


def test_a_password_that_has_worked_is_refused_twice_before_the_bot_stops():
    retrying = Retrying(Server("irc.example.test"))
    retrying.wait_after(ConnectionError(), was_in_for=100)
    retrying.wait_after(Rejected("no"), None)
    with pytest.raises(Rejected):
        retrying.wait_after(Rejected("no"), None)


def test_each_of_a_hosts_addresses_gets_its_turn(monkeypatch):
    found = [(socket.AF_INET, 1, 6, "", (f"127.0.0.{last}", 6697)) for last in (1, 2, 3)]
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_: found)
    retrying, tried = Retrying(Server("irc.example.test")), []
    for _ in range(4):
        tried.append(asyncio.run(retrying.address())[0])
        retrying.wait_after(TimeoutError(), None)
    assert tried == ["irc.example.test", "127.0.0.2", "127.0.0.3", "irc.example.test"]

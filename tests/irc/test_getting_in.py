"""Logging in and joining, against what each network's software says."""

import asyncio
import socket
import ssl

import pytest

from tests.irc.newcomer import Newcomer
from wolfbot.irc.connecting.joining import Joining
from wolfbot.irc.connecting.rejected import Rejected
from wolfbot.irc.connecting.retrying import Retrying
from wolfbot.settings import ChannelSettings, Login, Server

SPEAKERS = {"nickserv": "NickServ", "authserv": "AuthServ", "q": "Q", "x": "X"}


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
    assert caplog.messages == ["ChanServ did not give the bot op in #den: Access denied."]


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
    answers = {("irc.example.test", 6697, 0, socket.SOCK_STREAM): found}
    monkeypatch.setattr(socket, "getaddrinfo", lambda *asked: answers[asked[:4]])
    retrying, tried = Retrying(Server("irc.example.test")), []
    for _ in range(4):
        host, port = asyncio.run(retrying.address())
        tried.append(host)
        assert port == 6697
        retrying.wait_after(TimeoutError(), None)
    assert tried == ["irc.example.test", "127.0.0.2", "127.0.0.3", "irc.example.test"]


def tries_within(seconds, wait, bot, channel, verb):
    """The seconds at which such a line is sent."""
    tries = []
    for second in range(seconds):
        channel.tick()
        tries += [second for line in bot.sent() if line.startswith(verb)]
        wait(1)
    return tries


def test_a_join_that_gets_no_answer_is_tried_ever_more_rarely_and_logged_once(wait, caplog):
    bot = Newcomer().welcome()
    channel = joining(bot, key="sesame")
    assert tries_within(20, wait, bot, channel, "JOIN #den sesame") == [0, 1, 3, 7, 15]
    assert caplog.messages == []
    assert tries_within(200, wait, bot, channel, "JOIN") == [11, 43, 103, 163]
    assert caplog.messages == ["cannot join #den: the server gives no reason"]


def test_a_join_that_is_refused_is_not_said_to_have_no_answer(wait, caplog):
    bot = Newcomer().welcome()
    channel = joining(bot)
    for _ in range(8):
        channel.tick()
        assert bot.sent() == ["JOIN #den"]
        bot.hear(":s 480 wolfbot #den :Not now")
        wait(60)
    assert set(caplog.messages) == {"cannot join #den: Not now"}


def test_a_join_is_not_repeated_while_the_server_has_yet_to_answer_it(wait):
    bot = Newcomer().welcome()
    channel = joining(bot)
    channel.tick()
    bot.link.pacer.pump(lambda: next(iter(bot.link.errands), None))
    assert tries_within(10, wait, bot, channel, "JOIN") == [0]
    bot.link.pacer.acknowledge("366", "#den")
    assert tries_within(1, wait, bot, channel, "JOIN") == [0]


@pytest.mark.parametrize(("name", "tries"), [("#DEN", [0]), ("#else", [])])
def test_an_invitation_to_the_channel_is_taken_up_at_once(wait, name, tries):
    bot = Newcomer().welcome()
    channel = joining(bot)
    tries_within(20, wait, bot, channel, "JOIN")
    bot.hear(f":op!o@o INVITE wolfbot {name}")
    assert tries_within(1, wait, bot, channel, "JOIN") == tries


@pytest.mark.parametrize(("stay", "tries"), [(1, []), (61, [0])])
def test_after_a_kick_the_bot_is_straight_back_only_if_it_had_been_in_for_a_while(
    wait, caplog, stay, tries
):
    bot = Newcomer().welcome()
    channel = joining(bot)
    tries_within(70, wait, bot, channel, "JOIN")
    caplog.clear()
    bot.hear(":wolfbot!w@h JOIN #den")
    assert bot.sent() == ["MODE #den", "WHO #den %tuhnar,77"]
    wait(stay)
    channel.tick()
    bot.hear(":op!o@o KICK #den ann", ":op!o@o KICK #else wolfbot", ":op!o@o KICK #den wolfbot")
    assert tries_within(1, wait, bot, channel, "JOIN") == tries
    assert caplog.messages == ["kicked from #den by op"]


@pytest.mark.parametrize(
    ("number", "advice"),
    [
        ("405", "Configure fewer channels"),
        ("471", "Raise the channel's limit (+l)"),
        ("473", "Invite the bot, or exempt it (+I)"),
        ("474", "Lift the ban on the bot"),
        ("475", "Give the channel's key in the config"),
        ("477", "Give the bot an account under [login]"),
        ("489", "Set tls = true under [server]"),
    ],
)
def test_a_refused_join_is_logged_with_what_the_admin_can_do(caplog, number, advice):
    bot = Newcomer().welcome()
    joining(bot)
    bot.hear(f":s {number} wolfbot #den :No")
    assert caplog.messages == [f"cannot join #den: No. {advice}"]


def test_errors_about_something_else_are_not_logged_as_a_refused_join(caplog):
    bot = Newcomer().welcome()
    joining(bot)
    bot.hear(*(f":s {number} wolfbot #den :No" for number in (401, 404, 441, 442, 482, 332)))
    bot.hear(":s FAIL JOIN INVALID #else :No", ":s FAIL PART INVALID #den :No")
    bot.hear(":s 470 wolfbot #else #other :Forwarding", ":s 470 wolfbot #den :Forwarding")
    bot.hear(":wolfbot!w@h JOIN #den", ":s 477 wolfbot #den :No", ":s 470 wolfbot #den #other :No")
    assert caplog.messages == []


@pytest.mark.parametrize(("joined", "sent"), [("#else", ["PART #other"]), ("#other", [])])
def test_a_channel_that_the_bot_is_forwarded_to_is_left_unless_it_was_there_already(joined, sent):
    bot = Newcomer().welcome()
    joining(bot)
    bot.hear(f":wolfbot!w@h JOIN {joined}", ":s 470 wolfbot #den #other :Forwarding")
    assert bot.sent() == sent


def test_op_is_asked_for_ever_more_rarely_and_at_once_when_it_is_lost_again(wait, caplog):
    bot = Newcomer().welcome()
    channel = joining(bot, chanserv=True)
    bot.hear(":wolfbot!w@h JOIN #den")
    assert tries_within(5, wait, bot, channel, "PRIVMSG") == [], "it may have op already"
    bot.hear(":s 315 wolfbot #den :End", ":ann!a@a NOTICE wolfbot :No")
    assert tries_within(30, wait, bot, channel, "PRIVMSG") == [0, 5, 15]
    bot.hear(":ChanServ!s@s NOTICE wolfbot :Done", ":ChanServ!s@s MODE #den +o wolfbot")
    assert tries_within(2, wait, bot, channel, "PRIVMSG") == []
    bot.hear(":op!o@o MODE #den -o wolfbot")
    assert tries_within(6, wait, bot, channel, "PRIVMSG") == [0, 5]
    assert caplog.messages == []
    bot.hear(":s 401 wolfbot ChanServ :No such nick")
    tries_within(10, wait, bot, channel, "PRIVMSG")
    assert caplog.messages == ["ChanServ did not give the bot op in #den: No such nick"]


@pytest.mark.parametrize(
    ("error", "waits"),
    [
        (ConnectionResetError(), [1, 2, 4, 8, 16, 32, 45, 45]),
        (ConnectionError("You are K-Lined."), [45, 90, 180, 300, 300]),
    ],
)
def test_the_waits_grow_until_a_connection_has_lasted(error, waits):
    retrying = Retrying(Server("irc.example.test"))
    assert [retrying.wait_after(error, None) for _ in waits] == waits
    assert retrying.wait_after(error, was_in_for=10) == waits[-1]
    assert retrying.wait_after(error, was_in_for=10.5) == waits[0]


@pytest.mark.parametrize(
    ("tls", "error", "was_in_for", "advice"),
    [
        (True, TimeoutError(), None, ["port 6697 is the one for TLS"]),
        (False, ConnectionError("Refused."), None, ["port 6667 is the one for plain text"]),
        (True, ConnectionError("Refused."), 100, []),
        (True, ConnectionError("cannot log in: X is away"), None, []),
    ],
)
def test_the_host_and_port_are_doubted_once_and_only_if_they_never_worked(
    caplog, tls, error, was_in_for, advice
):
    retrying = Retrying(Server("irc.example.test", tls=tls))
    retrying.wait_after(error, was_in_for)
    cause = str(error).rstrip(".") or "the server did not answer in time"
    assert caplog.messages[0] == f"no connection: {cause}; trying again in 1 s"
    for _ in range(2):
        retrying.wait_after(error, None)
    assert [each.partition("that ")[2] for each in caplog.messages if "check" in each] == advice


def test_a_certificate_that_was_never_trusted_is_not_tried_again():
    error = ssl.SSLCertVerificationError()
    error.verify_code, error.verify_message = 18, "self-signed"
    with pytest.raises(Rejected, match=r"irc.example.test is not trusted: self-signed\. Check"):
        Retrying(Server("irc.example.test")).wait_after(error, None)


def test_a_host_name_that_is_not_found_is_named_in_the_log(caplog):
    Retrying(Server("irc.example.test")).wait_after(socket.gaierror(-2, "No such name"), None)
    assert "the name irc.example.test was not found (No such name)" in caplog.messages[0]

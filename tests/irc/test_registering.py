"""From the first line to a registered client: capabilities, SASL, passwords, the nick and ZNC."""

from base64 import b64decode

import pytest

from tests.irc.newcomer import Newcomer
from wolfbot.irc.connecting.bouncers import PingsThroughBouncer
from wolfbot.irc.connecting.rejected import Rejected
from wolfbot.irc.connecting.wire import parse
from wolfbot.settings import Login

USEFUL = (
    "account-notify account-tag batch chghost echo-message extended-join message-tags multi-prefix"
    " server-time"
)
SASL = (":s CAP * LS :sasl=PLAIN,EXTERNAL", ":s CAP * ACK :sasl")
ZNC = ":irc.znc.in CAP * LS :batch"


def logging_in(method, password="sesame"):
    return Newcomer(Login(method, "keeper", password))


def test_the_greeting_has_a_password_only_if_the_config_has():
    names = ["NICK wolfbot", "USER id 0 * :A Bot"]
    for password, lines in ((None, names), ("open up", ["PASS :open up", *names])):
        bot = Newcomer(password=password, ident="id", realname="A Bot")
        assert bot.login.greeting() == ["CAP LS 302", *lines]


@pytest.mark.parametrize("answer", [":s CAP * LS :sts=duration=9", ":s 421 * CAP :What?", ""])
def test_a_password_goes_in_clear_only_once_the_server_could_have_named_a_tls_port(wait, answer):
    bot = Newcomer(password="open up", tls=False)
    assert bot.login.greeting() == ["CAP LS 302"]
    bot.login.tick()
    assert bot.sent() == []
    wait(0 if answer else 6)
    bot.hear(answer).login.tick()
    assert bot.sent()[:2] == ["PASS :open up", "NICK wolfbot"]


@pytest.mark.parametrize("policy", ["port=6697", "duration=9,port=6697,preload"])
def test_nothing_is_sent_to_a_plain_port_that_names_a_tls_port(wait, policy):
    bot = Newcomer(Login("sasl", "keeper", "sesame"), password="open up", tls=False)
    bot.login.greeting()
    bot.hear(f":s CAP * LS * :sts={policy}", *SASL, "AUTHENTICATE +")
    wait(6)
    bot.login.tick()
    assert (bot.sent(), bot.login.failure.port) == ([], 6697)
    assert Newcomer().hear(f":s CAP * LS :sts={policy}").login.failure is None


@pytest.mark.parametrize(
    ("lines", "sent", "caps"),
    [
        ([f"LS :sasl away-notify {USEFUL}"], [f"CAP REQ :{USEFUL}"], ""),
        (["LS * :chghost", "LS :batch=a=b"], ["CAP REQ :batch chghost"], ""),
        (["LS :away-notify"], ["CAP END"], ""),
        (["ACK :batch chghost"], ["CAP END"], "batch chghost"),
        (["NAK :batch"], ["CAP END"], ""),
        (["ACK :batch chghost", "DEL :batch"], ["CAP END"], "chghost"),
        (["NEW :chghost sasl batch"], ["CAP REQ :batch chghost"], ""),
        (["NEW :sasl"], [], ""),
    ],
)
def test_capabilities_are_asked_for_if_they_are_offered_and_of_use(lines, sent, caps):
    bot = Newcomer().hear(*(f":s CAP * {line}" for line in lines))
    assert (bot.sent(), bot.link.caps) == (sent, set(caps.split()))


def test_capabilities_that_come_back_once_the_bot_is_in_are_asked_for_again():
    bot = Newcomer().welcome()
    bot.hear(*(f":s CAP wolfbot {step} :batch" for step in ("LS", "NEW", "ACK")))
    bot.hear(":s CAP wolfbot ACK :chghost")
    assert (bot.sent(), bot.link.caps) == (["CAP REQ :batch"], {"batch", "chghost"})


@pytest.mark.parametrize("yes", ["900", "903", "907"])
@pytest.mark.parametrize(
    ("method", "mechanism", "answer"),
    [("sasl", "PLAIN", "AGtlZXBlcgBzZXNhbWU="), ("external", "EXTERNAL", "+")],
)
def test_sasl_is_finished_before_registering(method, mechanism, answer, yes):
    bot = logging_in(method).hear(*SASL, "AUTHENTICATE +")
    assert bot.sent() == ["CAP REQ :sasl", f"AUTHENTICATE {mechanism}", f"AUTHENTICATE {answer}"]
    assert bot.hear(f":s {yes} * :Yes").sent() == ["CAP END"]
    assert not bot.login.is_done
    assert bot.hear(":s 001 wolfbot :Hi", ":s 422 wolfbot :No MOTD").login.is_done


@pytest.mark.parametrize(("length", "sizes"), [(289, [396]), (292, [400, 1]), (295, [400, 4])])
def test_a_long_password_goes_in_pieces_and_the_last_is_never_full(length, sizes):
    bot = logging_in("sasl", "x" * length).hear("AUTHENTICATE +")
    pieces = [line.split()[1] for line in bot.sent()]
    assert list(map(len, pieces)) == sizes
    assert b64decode("".join(pieces).rstrip("+")) == b"\0keeper\0" + b"x" * length


def test_a_password_for_services_is_never_given_to_sasl():
    assert logging_in("nickserv").hear(*SASL, "AUTHENTICATE +").sent() == ["CAP END"] * 2


@pytest.mark.parametrize("number", ["902", "904", "905"])
@pytest.mark.parametrize(
    ("asked", "failure", "words"),
    [
        (["AUTHENTICATE +"], Rejected, "SASL login failed (No)"),
        ([], ConnectionError, "cannot log in: SASL is not working (No)"),
    ],
)
def test_a_failure_of_sasl_gives_the_servers_words(number, asked, failure, words):
    login = logging_in("sasl").hear(*SASL, *asked, f":s {number} * :No").login
    assert isinstance(login.failure, failure)
    assert str(login.failure).startswith(words)


@pytest.mark.parametrize(
    ("before", "words"),
    [([], "cannot log in: the server offers no SASL."), ([ZNC], "cannot log in through ZNC")],
)
def test_a_bot_that_must_use_sasl_does_not_go_on_without(before, words):
    login = logging_in("sasl").hear(*before, ":s CAP * NAK :sasl").welcome().login
    assert not login.is_done
    assert str(login.failure).startswith(words)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (":Q!q@q NOTICE wolfbot :Password sesame is incorrect", "Q refused the login. Check"),
        (":Q!q@q PRIVMSG wolfbot :Your HOSTMASK is not valid", "Q refused the login. Add"),
        (":Q!q@q NOTICE wolfbot :Keeper isn't registered.", "Q refused the login. Check"),
        (":Q!q@q NOTICE wolfbot :Please wait, sesame", "cannot log in: Q is busy"),
        (":s 401 wolfbot Q :No such nick", "cannot log in: Q is away"),
    ],
)
def test_a_failed_login_says_what_is_wrong_and_never_the_password(line, words):
    failure = str(logging_in("q").welcome().hear(line).login.failure)
    assert failure.startswith(words)
    assert "sesame" not in failure
    assert logging_in("q").hear(line).login.failure is None, "nothing has been asked yet"


@pytest.mark.parametrize(
    ("line", "is_done"),
    [
        (":s 307 wolfbot wolfbot :is a registered nick", True),
        (":s 307 wolfbot ann :is a registered nick", False),
        (":NickServ!s@s NOTICE wolfbot :REGAIN succeeded", True),
        (":NickServ!s@s NOTICE wolfbot :Password accepted", True),
        (":NickServ!s@s NOTICE wolfbot :wolfbot_ isn't registered.", False),
    ],
)
def test_only_news_of_the_bots_own_account_counts(line, is_done):
    login = logging_in("nickserv").welcome().hear(line).login
    assert (login.is_done, login.failure) == (is_done, None)


def test_silent_services_are_asked_once_and_looked_up_every_five_seconds_for_thirty(wait):
    bot = logging_in("x")
    wait(40)
    bot.login.tick()
    assert len(bot.welcome().welcome().sent()) == 1
    for _ in range(60):
        wait(0.5)
        bot.login.tick()
    assert bot.sent() == ["WHOIS wolfbot"] * 5
    wait(0.5)
    with pytest.raises(ConnectionError, match="cannot log in: X has not confirmed"):
        bot.login.tick()


def test_a_certificate_is_not_followed_by_a_message_to_services():
    assert logging_in("external").welcome(nick="wolfbot_").sent() == []
    assert Newcomer(Login("external", "wolfbot")).welcome("NETWORK=OFTC").sent() == []


@pytest.mark.parametrize(
    ("line", "password", "is_final"),
    [
        (":s 464 * :No", None, True),
        ("ERROR :Bad Password", None, True),
        ("ERROR :Access denied", "sesame", True),
        ("ERROR :Password mismatch", "sesame", True),
        ("ERROR :Access denied", None, False),
        ("ERROR :Server is full", "sesame", False),
    ],
)
def test_a_refused_server_password_is_final(line, password, is_final):
    failure = Newcomer(password=password).hear(line).login.failure
    assert isinstance(failure, Rejected) == is_final
    assert str(failure).endswith("Check [server] password.") == is_final
    assert Newcomer(password=password).welcome().hear(line).login.failure is None


def test_the_bot_marks_itself_and_runs_its_opening_lines_once():
    bot = Newcomer(on_connect=("MODE {nick} +x",))
    bot.login.tick()
    assert bot.sent() == []
    bot.welcome("BOT=B").login.tick()
    assert bot.sent() == ["MODE wolfbot +B", "MODE wolfbot +x"]
    bot.login.tick()
    assert bot.sent() == []


def test_ten_stand_ins_are_tried_and_none_is_too_long_for_any_server(caplog):
    bot = Newcomer(nick="moderator").hear(*[":s 436 * moderator :In use"] * 10)
    assert bot.sent() == [f"NICK moderato{end}" for end in "_23456789"] + ["NICK moderat10"]
    assert len(caplog.messages) == 1
    failure = bot.hear(":s 433 * moderat10 :In use").login.failure
    assert str(failure) == "the server refuses the nick moderat10 (In use)"


@pytest.mark.parametrize(
    ("line", "sent"),
    [
        (":WolfBot!w@h QUIT :Ping timeout", ["NICK wolfbot"]),
        (":wolfbot!w@h NICK other", ["NICK wolfbot"]),
        (":ann!a@a QUIT :Bye", []),
        (":s 433 wolfbot_ wolfbot :In use", []),
    ],
)
def test_the_nick_is_taken_back_as_soon_as_its_holder_goes(wait, line, sent):
    bot = Newcomer().welcome(nick="wolfbot_")
    for _ in range(3):
        wait(60)
        bot.login.tick()
        assert bot.sent() == ["NICK wolfbot"], "with no account, services cannot help"
    bot.hear(line).login.tick()
    assert bot.sent() == sent


@pytest.mark.parametrize(
    ("method", "network", "plea"),
    [
        ("nickserv", "Test", "NickServ :GHOST"),
        ("nickserv", "OFTC", "NickServ :REGAIN"),
        ("authserv", "Test", "AuthServ@Services.GameSurge.net :GHOST"),
    ],
)
def test_services_are_asked_for_the_nick_whenever_a_plain_try_has_failed(
    wait, method, network, plea
):
    bot = logging_in(method).welcome(f"NETWORK={network}").hear(":s 900 wolfbot :Yes")
    bot.sent()
    for _ in range(2):
        bot.hear(":wolfbot!w@h NICK guest").login.tick()
        assert bot.sent() == ["NICK wolfbot"]
        wait(3)
        bot.login.tick()
        assert bot.sent() == ["NICK wolfbot", f"PRIVMSG {plea} wolfbot"]
        bot.hear(":guest!w@h NICK wolfbot").login.tick()


@pytest.mark.parametrize(
    ("before", "sender", "text", "is_lost"),
    [
        ([ZNC], "*status!znc@znc.in", "Disconnected from IRC. Reconnecting...", True),
        ([ZNC], "*status!znc@znc.in", "Error from server: Closing link", True),
        ([ZNC], "*status!znc@znc.in", "Connected!", False),
        ([ZNC], "ann!znc@znc.in", "Disconnected from IRC", False),
        ([ZNC], "*status!a@a", "Disconnected from IRC", False),
        ([], "*status!znc@znc.in", "Disconnected from IRC", False),
    ],
)
def test_only_znc_can_say_that_it_has_lost_the_network(before, sender, text, is_lost):
    bot = Newcomer().hear(*before, ":s CAP * ACK :batch").welcome()
    failure = bot.hear(f":{sender} PRIVMSG wolfbot :{text}").login.failure
    assert ("ZNC has lost the network" in str(failure)) == is_lost
    assert bot.login.is_done != is_lost


def test_behind_znc_a_ping_is_a_question_that_only_the_server_can_answer():
    sent, answer = [], parse(":s 303 wolfbot :wolfbot")
    pings = PingsThroughBouncer(Newcomer().hear(ZNC).link, sent.append)
    for line in ("PING :w1", "JOIN #den", "PING :w2"):
        pings.send(line)
    assert sent == ["ISON wolfbot", "JOIN #den", "ISON wolfbot"]
    assert pings.read(parse("PING :s")) == parse("PING :s")
    assert [pings.read(answer) for _ in range(3)] == [parse("PONG w1"), parse("PONG w2"), answer]

"""Getting on to a network: TLS, passwords, services, and the bot's nick."""

import re

import pytest

from tests.harness import Hybrid, Inspircd, InspircdWithAnope, Ngircd, Proxy, bot_config

from .party import BOT, CHANNEL, Party, house_config, house_files, nicks
from .phrases import CARD, ROLE_IDS, VILLAGE_WINS

PASSWORD = "open-sesame-123"


def over_tls(server, trusted=True):
    authority = {"ca_file": server.certificates.ca_file} if trusted else {}
    return {"port": server.tls_port, "tls": True, **authority}


def account_of_bot(server):
    asker = server.client("asker")
    asker.send(f"WHOIS {BOT}")
    return asker.wait_for(" 330 ").params[2]


def assert_stops(bot, complaint):
    assert bot.wait_exit() == 1
    assert complaint in bot.log
    assert "joined" not in bot.log


@pytest.mark.parametrize("method", ["sasl", "nickserv"])
def test_the_right_password_logs_in_and_a_wrong_one_stops_the_bot(start_bot, services, method):
    services.register_account("keeper", PASSWORD)
    login = {"method": method, "account": "keeper", "password": "not-the-password"}
    config = bot_config(services, login=login)
    refused = start_bot(config, arguments=["--debug"])
    assert_stops(refused, "password")
    assert "not-the-password" not in refused.log
    config["server"]["nick"] = "another"
    start_bot(config, env={"WOLFBOT_PASSWORD": PASSWORD}).wait_log("joined")
    asker = services.client("asker")
    asker.send("WHOIS another")
    assert asker.wait_for(" 330 ").params[2] == "keeper"


def test_an_account_that_does_not_exist_stops_the_bot(start_bot, services):
    login = {"method": "nickserv", "account": "nobody", "password": PASSWORD}
    assert_stops(start_bot(bot_config(services, login=login)), "NickServ refused")


def test_nickservs_remark_on_an_unregistered_nick_is_no_refusal(start_bot, ngircd):
    nickserv = ngircd.client("NickServ")
    login = {"method": "nickserv", "account": "keeper", "password": PASSWORD}
    bot = start_bot(bot_config(ngircd, login=login))
    nickserv.hear("IDENTIFY keeper")
    nickserv.send(
        f"NOTICE {BOT} :Your nickname is not registered.", f"NOTICE {BOT} :Password accepted."
    )
    bot.wait_log("joined")


def test_a_client_certificate_logs_in_only_if_it_is_the_accounts(start_bot, services):
    known, unknown = map(services.certificates.issue_client, ["known", "unknown"])
    services.register_account("keeper", PASSWORD, known)

    def start(certificate):
        login = {"method": "external", "certificate": certificate.file}
        return start_bot(bot_config(services, server=over_tls(services), login=login))

    assert_stops(start(unknown), "SASL")
    start(known).wait_log("joined")
    assert account_of_bot(services) == "keeper"


@pytest.mark.parametrize("method", ["sasl", "nickserv"])
def test_the_bot_waits_outside_where_it_cannot_log_in(start_bot, server, method):
    login = {"method": method, "password": PASSWORD}
    bot = start_bot(bot_config(server, login=login))
    bot.wait_log("(?s)cannot log in.*cannot log in")
    assert "joined" not in bot.log


@pytest.mark.parametrize("kind", [Ngircd, Inspircd])
def test_a_server_password_must_be_right(start_bot, closing, kind):
    server = closing(kind(password=PASSWORD))
    assert_stops(start_bot(bot_config(server, server={"password": "wrong"})), "password")
    start_bot(bot_config(server, server={"password": PASSWORD})).wait_log("joined")


@pytest.mark.parametrize("kind", [Ngircd, Inspircd])
def test_tls_needs_a_certificate_from_a_trusted_authority(start_bot, closing, kind):
    server = closing(kind(tls=True))
    untrusting = bot_config(server, server=over_tls(server, trusted=False))
    assert_stops(start_bot(untrusting), "not trusted")
    start_bot(bot_config(server, server=over_tls(server))).wait_log("joined")


def test_a_certificate_for_another_host_is_refused_unless_verify_is_off(start_bot, closing):
    server = closing(Inspircd(tls=True, certificate_name="other.example.test"))
    assert_stops(start_bot(bot_config(server, server=over_tls(server))), "not trusted")
    start_bot(bot_config(server, server=over_tls(server) | {"verify": False})).wait_log("joined")


def test_chanserv_is_asked_for_op(start_bot, services):
    services.register_account(BOT, PASSWORD)
    services.register_channel(CHANNEL, BOT, PASSWORD)
    founder = services.client("founder2", sasl=(BOT, PASSWORD))
    founder.join(CHANNEL)
    start_bot(bot_config(services, {"chanserv": True}, login={"password": PASSWORD}))
    founder.wait_until(lambda: {BOT, founder.nick} <= founder.channel(CHANNEL).ops, "op")
    since = founder.mark()
    founder.send(f"MODE {CHANNEL} -o {BOT}")
    founder.wait_for(rf"^:ChanServ\S+ MODE {CHANNEL} \+o :?{BOT}", since=since)


def test_a_nick_in_use_is_regained_once_it_is_free(start_bot, server):
    squatter, watcher = server.clients([BOT, "watcher"])
    watcher.join(CHANNEL)
    start_bot(bot_config(server))
    watcher.wait_until(lambda: f"{BOT}_" in watcher.channel(CHANNEL).members, "the bot")
    squatter.quit()
    watcher.wait_until(lambda: BOT in watcher.channel(CHANNEL).members, "its own nick")


def test_a_registered_nick_is_taken_back_through_nickserv(start_bot, services):
    services.register_account(BOT, PASSWORD)
    squatter = services.client(BOT)
    start_bot(bot_config(services, login={"password": PASSWORD}))
    squatter.wait_closed()
    watcher = services.client("watcher")
    watcher.join(CHANNEL)
    watcher.wait_until(lambda: BOT in watcher.channel(CHANNEL).members, "its own nick")


@pytest.mark.parametrize("method", ["sasl", "nickserv"])
def test_on_anope_the_bot_logs_in_recovers_its_nick_and_gets_op(start_bot, closing, method):
    anope = closing(InspircdWithAnope())
    anope.register_account(BOT, PASSWORD)
    anope.register_channel(CHANNEL, BOT, PASSWORD)
    wrong = {"method": method, "password": "not-the-password"}
    assert_stops(start_bot(bot_config(anope, login=wrong, server={"nick": "other"})), "password")
    anope.client(BOT)  # a squatter, whose nick Anope will take away and then hold
    founder = anope.client("founder2", sasl=(BOT, PASSWORD))
    founder.join(CHANNEL)
    login = {"method": method, "password": PASSWORD}
    start_bot(bot_config(anope, {"chanserv": True}, login=login))
    founder.wait_until(lambda: BOT in founder.channel(CHANNEL).ops, "op under its own nick")
    since = founder.mark()
    founder.send(f"MODE {CHANNEL} -o {BOT}")
    founder.wait_for(rf"^:ChanServ\S+ MODE {CHANNEL} \+o :?{BOT}", since=since)


def test_the_bot_says_who_it_is_and_sends_its_own_lines_first(start_bot, closing):
    hybrid = closing(Hybrid())
    ann = hybrid.client("ann")
    ann.join(CHANNEL)
    own = {"ident": "game", "realname": "The moderator", "on_connect": ["PRIVMSG ann :{nick} here"]}
    start_bot(bot_config(hybrid, server=own))
    joined = ann.wait_for(rf"^:{BOT}!~?game@\S+ JOIN")
    assert ann.lines.index(ann.hear(f"{BOT} here")) < ann.lines.index(joined)
    ann.send(f"WHO {BOT}")
    *_, flags, name = ann.wait_for(" 352 ").params
    assert ("B" in flags, name) == (True, "0 The moderator")
    ann.msg(BOT, "\x01VERSION\x01")
    ann.wait_for("NOTICE ann :\x01VERSION wolfbot [0-9]")


def test_a_forwarded_join_is_logged_and_tried_again(start_bot, closing):
    server = closing(Inspircd(modules=["redirect"]))
    owner = server.client("owner")
    owner.join(CHANNEL)
    owner.join("#overflow")
    owner.send(f"MODE {CHANNEL} +lL 1 #overflow")
    owner.sync()
    bot = start_bot(bot_config(server))
    bot.wait_log(f"cannot join {CHANNEL}: it forwards to #overflow")
    owner.wait_for(rf"^:{BOT}!\S+ PART :?#overflow")
    owner.send(f"MODE {CHANNEL} -l")
    bot.wait_log(f"joined {CHANNEL}")


def test_the_debug_log_of_a_whole_game_holds_no_password_and_no_card(start_bot, services, closing):
    services.register_account(BOT, PASSWORD)
    proxy = closing(Proxy(services))
    host, *players = services.clients(["host", *nicks(5)])
    party = Party(services, host, players)
    config = house_config(proxy, {"key": "door-key"}, login={"password": PASSWORD})
    bot = start_bot(config, files=house_files(), arguments=["--debug"])
    party.op_bot()
    party.begin().play_night(party.villagers[0])
    party.lynch_every_wolf()
    party.hear(VILLAGE_WINS)
    assert bot.terminate() == 0

    log = bot.log.replace(CHANNEL, "").casefold()
    assert " debug " in log
    encoded = max((line.text for line in proxy.lines if line.command == "AUTHENTICATE"), key=len)
    cards = [player.hear(CARD).plain for player in players]
    for secret in [PASSWORD, encoded, "door-key", *cards, *ROLE_IDS, *ROLE_IDS.values()]:
        # A short name may turn up inside a random one.
        assert not re.search(rf"(?<![a-z0-9]){re.escape(secret.casefold())}(?![a-z0-9])", log)

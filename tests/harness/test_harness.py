"""The harness works, and its checks can fail."""

import ssl
import time
import tomllib
from dataclasses import replace

import pytest

from . import (
    HYBRID,
    IRCU,
    PROFILES,
    SOLANUM,
    Client,
    Hybrid,
    Inspircd,
    Ngircd,
    Proxy,
    Refused,
    bot_config,
    join_all,
)
from .bot import to_toml

NICKS = [f"player{number}" for number in range(17)]
LONG_LINE = "PRIVMSG #den :" + "howl " * 60

each_server_kind = pytest.mark.parametrize("kind", [Ngircd, Inspircd])


def each_profile(*profiles):
    return pytest.mark.parametrize("profile", profiles, ids=lambda profile: profile.name)


def opped_through(proxy: Proxy) -> Client:
    client = Client(proxy.port, "host")
    client.join("#den")
    return client


def message_each(client: Client, template: str) -> None:
    for nick in NICKS:
        client.send(template.format(nick))
        client.sync()


def count_who_heard(players: list[Client]) -> int:
    for player in players:
        player.sync()
    return sum(bool(player.heard("card", sender="host")) for player in players)


def test_clients_follow_members_modes_and_messages(server):
    ann, bob, cat = server.clients(["ann", "bob", "cat"])
    ann.join("#den")
    ann.send("MODE #den +k secret")
    ann.sync()
    with pytest.raises(Refused, match="475"):
        bob.join("#den")
    join_all([bob, cat], "#DEN", "secret")
    ann.send("MODE #den +mvb BOB *!*@bad.example", "KICK #den cat")
    ann.sync()
    bob.rename("robert")
    ann.send_bytes(b"PRIVMSG #den :\x16night\x0f falls \xff\r\n")

    assert bob.hear("^night falls", sender="ann", target="#den").text.startswith("\x16")
    den = bob.channel("#den")
    assert (den.members, den.ops, den.voiced) == ({"ann", "robert"}, {"ann"}, {"robert"})
    assert den.modes.items() >= {"m": None, "k": "secret"}.items()
    assert den.bans == {"*!*@bad.example"}
    cat.wait_until(lambda: not cat.channels)
    with pytest.raises(AssertionError, match=r"(?s)robert waited .*dawn.*night"):
        bob.hear("dawn", timeout=0.05)


def test_an_unthrottled_server_is_fast_and_generous(server):
    crowd = server.clients(f"someone_with_a_long_nick{number}" for number in range(100))
    crowd[0].send(*(f"JOIN #room{number}" for number in range(100)))
    crowd[0].send(*(f"PRIVMSG {client.nick} :hello" for client in crowd))
    crowd[-1].hear("hello")
    crowd[0].sync()
    assert len(crowd[0].channels) == 100


@pytest.mark.parametrize("kind", [Ngircd, Inspircd, Hybrid])
def test_a_stock_server_throttles(kind, closing):
    ann = closing(kind(throttled=True)).client("ann")
    started = time.monotonic()
    ann.send(*["PRIVMSG ann :hello"] * 12, "PRIVMSG ann :last")
    assert ann.hear("last").time - started > 1


@each_server_kind
def test_password_and_tls_outlast_a_restart(kind, closing):
    server = closing(kind(password="sesame", tls=True))
    ann = server.client("ann", tls=server.certificates.client_context())
    server.restart()
    ann.wait_closed()
    server.client("ann", tls=server.certificates.client_context())
    with pytest.raises(Refused):
        server.client("bob", password="wrong")
    with pytest.raises(ssl.SSLCertVerificationError):
        server.client("cat", tls=ssl.create_default_context())


def test_inspircd_loads_modules(closing):
    ann = closing(Inspircd(modules=["blockcolor", "callerid"])).client("ann")
    assert "c" in ann.isupport["CHANMODES"]
    assert ann.isupport["CALLERID"] == "g"


def test_services_log_in_by_sasl_and_give_op(services):
    certificate = services.certificates.issue_client("ann")
    services.register_account("ann", "sesame", certificate)
    services.register_channel("#den", "ann", "sesame")
    with pytest.raises(Refused, match="904"):
        services.client("ann", sasl=("ann", "wrong"))

    services.restart()
    tls = services.certificates.client_context(certificate)
    services.client("by_cert", tls=tls, sasl="EXTERNAL").join("#den")
    ann = services.client("ann", sasl=("ann", "sesame"))
    ann.join("#den")
    ann.wait_until(lambda: "ann" in ann.channel("#den").ops)


@each_profile(*PROFILES)
def test_a_flood_is_thrown_off(profile, inspircd, closing):
    proxy = closing(Proxy(inspircd, profile, speed=4))
    host = opped_through(proxy)
    host.send(*[LONG_LINE] * 50)
    host.wait_for("Excess Flood")
    host.wait_closed()
    assert proxy.threw_off


@each_profile(*PROFILES)
def test_a_paced_client_is_slowed_but_kept(profile, inspircd, closing):
    proxy = closing(Proxy(inspircd, profile, speed=40))
    host = opped_through(proxy)
    started = time.monotonic()
    for _ in range(9):
        host.send(LONG_LINE, LONG_LINE)
        host.sync()
    least = (9 * 3 - profile.burst) * profile.seconds_per_line / proxy.speed
    assert time.monotonic() - started >= least
    assert not proxy.threw_off
    assert sum(line.raw == LONG_LINE for line in proxy.lines) == 18


@pytest.mark.parametrize(
    ("profile", "shares_channel", "template", "refusal"),
    [
        (HYBRID, False, "PRIVMSG {} :card", None),
        (SOLANUM, False, "PRIVMSG {} :card", "707"),
        (SOLANUM, True, "PRIVMSG {} :card", None),
        (IRCU, True, "PRIVMSG {} :card", "439"),
        (IRCU, True, "CPRIVMSG {} #den :card", None),
    ],
)
def test_new_recipients_are_limited(profile, shares_channel, template, refusal, inspircd, closing):
    proxy = closing(Proxy(inspircd, replace(profile, seconds_per_line=0)))
    host = opped_through(proxy)
    players = inspircd.clients(NICKS)
    if shares_channel:
        join_all(players, "#den")
    message_each(host, template)
    assert ("CPRIVMSG" in host.isupport) == (profile is IRCU)
    assert {line.command for line in proxy.refusals} == ({refusal} if refusal else set())
    assert count_who_heard(players) == len(NICKS) - len(proxy.refusals) >= 10


@each_profile(*PROFILES)
def test_surplus_modes_are_dropped(profile, inspircd, closing):
    host = opped_through(closing(Proxy(inspircd, profile, speed=40)))
    join_all(inspircd.clients(NICKS[:8]), "#den")
    host.send(f"MODE #den +{'v' * 8} {' '.join(NICKS[:8])}")
    host.sync()
    assert len(host.channel("#den").voiced) == int(host.isupport["MODES"]) == profile.modes_per_line


def test_solanum_drops_private_lines_from_the_unvoiced_until_its_allowance_is_empty(
    inspircd, closing
):
    proxy = closing(Proxy(inspircd, SOLANUM, speed=4))
    host = opped_through(proxy)
    plain, voiced = inspircd.clients(NICKS[:2])
    join_all([plain, voiced], "#den")
    host.send(f"MODE #den +v {voiced.nick}")
    host.sync()
    plain.send(*["PRIVMSG host :move"] * 20)
    plain.sync()
    voiced.msg("host", "exempt")
    host.hear("exempt")
    assert 10 <= len(host.heard("move")) == 20 - len(proxy.dropped) < 20
    time.sleep(13 / proxy.speed)
    plain.msg("host", "again")
    host.hear("again")


@each_profile(HYBRID, SOLANUM)
def test_a_line_reaches_four_targets_at_most(profile, inspircd, closing):
    host = opped_through(closing(Proxy(inspircd, profile, speed=40)))
    players = inspircd.clients(NICKS[:6])
    host.msg(",".join(NICKS[:6]), "card")
    host.sync()
    assert (host.isupport["TARGMAX"], count_who_heard(players)) == ("PRIVMSG:4", 4)


def test_a_plain_proxy_cuts_and_goes_silent(ngircd, closing):
    proxy = closing(Proxy(ngircd))
    ann = ngircd.client("ann")
    ann.join("#den")
    host = opped_through(proxy)
    proxy.go_silent()
    ann.say("#den", "anyone?")
    with pytest.raises(AssertionError):
        host.hear("anyone", timeout=0.2)
    host.close()
    second = Client(proxy.port, "second")
    ann.sync()
    assert "host" in ann.channel("#den").members

    proxy.drop_silent()
    ann.wait_for(r"^:host!\S+ QUIT")
    second.sync()
    proxy.cut()
    second.wait_closed()


def test_configs_are_written_as_toml(ngircd):
    channel = {"name": "#büro", "timers": {"day": 1.5}}
    config = bot_config(ngircd, "#den", channel, bot={"admins": ['a"b\\']})
    assert tomllib.loads(to_toml(config)) == config

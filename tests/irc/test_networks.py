"""The whole bot on servers, bouncers and bridges that have ways of their own."""

import re
import ssl
from dataclasses import replace
from itertools import pairwise

import pytest

from tests.harness import HYBRID
from tests.harness.certificates import Certificates
from tests.network.phrases import CARD
from tests.support import mock_network
from tests.support.mock_network import SERVER
from wolfbot.irc import session
from wolfbot.irc.connecting.tls import tls_context
from wolfbot.settings import Config, Server

SOJU = replace(HYBRID, version="soju", burst=10, seconds_per_line=2)


@pytest.fixture(autouse=True)
def long_ticks(monkeypatch):
    monkeypatch.setattr(session, "TICK", 0.2)


def have_cards(players):
    return all(re.search(CARD, " ".join(player.heard)) for player in players)


@pytest.mark.parametrize("most", [4, 10])
def test_unrealircds_limit_on_recipients_is_obeyed_and_explained(
    network, monkeypatch, caplog, most
):
    recent, refused, next_at = [], [], [0.0]
    pass_on = mock_network._MockWire._pass_on

    def rationed(wire, target, text):
        if target[0] != "#":
            if target not in recent:
                if net.now < next_at[0]:
                    next_at[0] += 2
                    refused.append(target)
                    wire._reply("439", f"{target} :Please wait {next_at[0] - net.now:.0f} seconds")
                    return
                next_at[0] = max(next_at[0], net.now - (most - 1) * 15) + 15
            recent[:] = [target, *(each for each in recent if each != target)][:most]
        pass_on(wire, target, text)

    monkeypatch.setattr(mock_network._MockWire, "_pass_on", rationed)
    net = network(profile=replace(HYBRID, version="UnrealIRCd-6.1.8", burst=10))
    players = net.gather([f"p{number}" for number in range(17)])
    net.wait(200)
    net.say(players[0], "!start", wait=0)
    assert net.wait_until(lambda: have_cards(players), most=400) < (17 - most + 1) * 15
    assert len(refused) == 1
    assert net.announced("network.few_recipients")
    assert caplog.text.count("max-concurrent-conversations") == 1

    net.wait_until(lambda: net.announced("nudge.lull"), most=400)
    for player in players[1:]:
        player.heard.clear()
        net.msg(player, "pass", wait=0)
    net.wait_until(lambda: net.announced("day_began.call"), most=600)
    assert all(player.was_told("passed") for player in players[1:])


def test_behind_soju_only_the_network_can_acknowledge_a_line(network):
    net = network(profile=SOJU, caps="echo-message")
    net.wait(30)
    net.play()
    assert "ISON wolfbot" in net.sent
    assert not any(line.startswith("PING") for line in net.sent)


def test_cards_that_soju_could_not_pass_on_are_sent_again(network):
    net = network(profile=SOJU, caps="echo-message")
    players = net.gather()
    net.wait(60)
    net.wire._pass_on = lambda *_: net.send(
        f":{SERVER} 400 wolfbot PRIVMSG :Disconnected from upstream network"
    )
    net.say(players[0], "!start", wait=0)
    net.wait_until(lambda: have_cards(players))


def test_lines_to_two_channels_in_a_row_never_have_one_text(network):
    net = network("#w", "#other", "#third")
    for channel in net.channels:
        net.play([f"{channel[1]}{number}" for number in range(6)], channel)
    net.stop_bot()
    net.start_bot()
    said = [line.split(" ", 2)[1:] for line in net.sent if line.startswith("PRIVMSG #")]
    neighbours = [(a, b) for (here, a), (there, b) in pairwise(said) if here != there]
    assert any(a.strip() == b.strip() for a, b in neighbours)
    assert all(a != b for a, b in neighbours)


@pytest.mark.parametrize(
    "text", ["* !vote cat", '<bob> "!vote dan" <- !vote cat', "* wolfbot: vote cat"]
)
def test_a_vote_in_a_matrix_edit_or_quoting_reply_counts(network, text):
    net = network()
    ann, *_ = net.play()
    net.say(ann, text, wait=5)
    assert re.search(r"cat\b.*\bann\b", net.msg(ann, "votes", wait=2))


@pytest.mark.parametrize(
    ("text", "is_told"), [("bob: !vote cat", True), ("\x01ACTION !vote cat", False)]
)
def test_a_vote_that_may_be_advice_or_a_joke_does_not_count(network, text, is_told):
    net = network()
    ann, *_ = net.play()
    net.say(ann, text, wait=5)
    assert ann.was_told("network.addressed_move") == is_told
    assert not re.search(r"cat\b.*\bann\b", net.msg(ann, "votes", wait=2))


@pytest.mark.parametrize(("caps", "nick"), [("", "ann/discord"), ("draft/relaymsg=%", "ann%x")])
def test_someone_behind_a_relay_is_answered_in_the_channel_and_never_seated(network, caps, nick):
    net = network(caps=caps)
    for text in ("!join", "!help"):
        net.send(f":{nick}!relay@relay.test PRIVMSG #w :{text}")
        net.wait(3)
    assert net.announced("network.relayed")
    assert "!vote" in " ".join(net.channel.heard)
    assert not any(nick in line.partition(" :")[0] for line in net.sent)


def test_when_account_capabilities_return_the_logins_missed_are_looked_up(network):
    net = network()
    net.send(f":{SERVER} CAP wolfbot DEL :account-notify")
    net.sent.clear()
    net.send(f":{SERVER} CAP wolfbot NEW :account-notify")
    net.wait(3)
    assert net.sent[0] == "CAP REQ :account-notify"
    assert any(line.startswith("WHO #w") for line in net.sent)


def test_after_sts_the_bot_connects_only_with_verified_tls(network, monkeypatch):
    opened, open_wire = [], mock_network._MockWire.open

    async def note(wire, server, address, tls, greeting):
        opened.append((server.address[1], tls and tls.verify_mode))
        await open_wire(wire)

    monkeypatch.setattr(mock_network._MockWire, "open", note)
    net = network(caps="sts=port=7000")
    net.wire.close()
    net.wait(10)
    assert opened == [(6667, None), (7000, ssl.CERT_REQUIRED), (7000, ssl.CERT_REQUIRED)]


def test_a_private_authority_is_verified_but_not_strictly(monkeypatch, tmp_path):
    strict = ssl.create_default_context()
    strict.verify_flags |= ssl.VERIFY_X509_STRICT  # as from Python 3.13
    server = Server(SERVER, ca_file=str(Certificates(tmp_path).ca_file))
    monkeypatch.setattr(ssl, "create_default_context", lambda cafile: strict)
    context = tls_context(Config(server, ()))
    assert not context.verify_flags & ssl.VERIFY_X509_STRICT
    assert (context.verify_mode, context.check_hostname) == (ssl.CERT_REQUIRED, True)

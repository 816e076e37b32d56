"""A second front beside the whole IRC front, on a mock server."""

import pytest

from tests.support.mock_network import MockNetwork
from tests.support.web_front import Web
from wolfbot.host.host import Host


@pytest.fixture
def web(monkeypatch):
    """It is attached to the host that the network starts."""
    web, resume = Web(), Host.resume

    def attach_and_resume(host):
        host.attach(web)
        web.host = host
        resume(host)

    monkeypatch.setattr(Host, "resume", attach_and_resume)
    return web


def start(net, web, table, guests):
    for name in guests:
        web.host.tables.hear(web.enter(name), "!join", table)
    web.host.tables.hear(web.enter(guests[0]), "!start", table)
    while table.awaits_delivery:
        web.host.timekeeper.delivered("web", table)
        net.wait(0.5)


def test_guests_play_with_irc_and_play_on_alone_while_it_is_down(web, monkeypatch):
    with MockNetwork(monkeypatch, ("#mixed", "#guests")) as net:
        mixed, guests_only = web.host.tables.all
        players = net.gather(("ann", "bob", "cat"), "#mixed")
        start(net, web, mixed, ["dan", "eve", "fay"])
        start(net, web, guests_only, list("uvwxyz"))

        net.say(players[0], "hello guests", "#mixed")
        web.host.tables.hear(web.enter("dan"), "hello\r\nQUIT :bye", mixed)
        net.wait(2)
        assert "<ann> hello guests" in web.told(mixed, "dan")
        assert [text for text in net.channel.heard if "hello" in text] == [
            "<dan.web> hello QUIT :bye"
        ]
        assert (net.channel.voiced, mixed.seats.absent_people()) == (set(players), [])

        def seconds_run_in(seconds):
            before = mixed.now, guests_only.now
            net.wait(seconds)
            return round(mixed.now - before[0]), round(guests_only.now - before[1])

        assert seconds_run_in(10) == (10, 10)
        net.is_deaf = True
        net.wire.close()
        assert seconds_run_in(10) == (0, 10)

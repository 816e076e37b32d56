"""Connecting again and again."""

import asyncio
import gc
import re
import weakref

import pytest

from wolfbot.cli.serving import serve
from wolfbot.files.catalogue import Catalogue
from wolfbot.irc import bot
from wolfbot.irc.connecting.rejected import Rejected
from wolfbot.irc.connecting.retrying import Retrying
from wolfbot.settings import ChannelSettings, Config, Server
from wolfbot.store.store import Store


def test_a_lost_session_is_freed_by_the_time_the_next_one_runs(monkeypatch):
    sessions, first_was_freed = [], []

    async def run(session, address):
        sessions.append(weakref.ref(session))
        if len(sessions) == 1:
            gc.collect()  # makes it old, as hours of play would
            raise ConnectionError
        first_was_freed.append(sessions[0]() is None)
        raise Rejected

    monkeypatch.setattr(bot.Session, "run", run)
    config = Config(Server("127.0.0.1", tls=False), (ChannelSettings("#w"),))
    with pytest.raises(Rejected):
        asyncio.run(serve(config, Catalogue(), Store()))
    assert first_was_freed == [True]


def test_a_server_that_drops_the_bot_at_once_is_tried_ever_more_rarely(network, caplog):
    net = network()
    for seconds_in in (1, 1, 1, 20):
        net.wait(seconds_in)
        (dropped := net.wire).close()
        net.wait_until(lambda dropped=dropped: net.wire is not dropped)
    assert re.findall(r"trying again in (\d+) s", caplog.text) == ["1", "2", "4", "1"]


def test_an_address_that_never_answers_is_given_up_for_the_next(network, monkeypatch, caplog):
    net, addresses, tried = network(), iter(["one", "two"]), []

    async def hang(wire, server, address, *_):
        tried.append(address)
        await asyncio.Event().wait()

    monkeypatch.setattr(Retrying, "address", lambda _: asyncio.sleep(0, next(addresses)))
    monkeypatch.setattr(type(net.wire), "open", hang)
    net.wire.close()
    net.wait(40)
    assert tried == ["one", "two"]
    assert "the server did not answer in time" in caplog.text

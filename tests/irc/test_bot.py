"""Connecting again and again."""

import asyncio
import gc
import weakref

import pytest

from wolfbot.files.catalogue import Catalogue
from wolfbot.irc import bot
from wolfbot.irc.connecting.rejected import Rejected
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
        asyncio.run(bot.moderate(config, Catalogue(), Store()))
    assert first_was_freed == [True]

"""The real process with a database that fails under it."""

import resource
import sqlite3
from contextlib import closing, contextmanager

import pytest

from .party import ask
from .phrases import says


@contextmanager
def no_room(bot):
    if not hasattr(resource, "prlimit"):
        pytest.skip("needs Linux, to limit another process's files")
    bot.log_file.write_text("")  # the log must stay under the limit
    before = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (4096, before[1]))
    yield
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, before)


@contextmanager
def a_lock(bot):
    with closing(sqlite3.connect(bot.folder / "wolfbot.db", isolation_level=None)) as db:
        db.execute("BEGIN IMMEDIATE")
        yield


@pytest.mark.parametrize(("fault", "logged"), [(no_room, "cannot be written"), (a_lock, "locked")])
def test_the_game_pauses_with_the_cause_and_goes_on(seat, ngircd, fault, logged):
    party = seat(ngircd).begin()
    (wolf,), victim = party.wolves, party.villagers[0]
    with fault(party.bot):
        ask(wolf, f"kill {victim.nick}", says("storage.refused"))
        party.hear(says("storage.paused"))
        party.bot.wait_log(f"ERROR .*wolfbot.db.* {logged}")
    party.hear(says("storage.resumed"))
    party.choose_victim(victim)
    party.dawn(victim)
    assert party.bot.log.count(" ERROR ") == 1
    party.bot.log_file.write_text("")  # any later error is unexpected

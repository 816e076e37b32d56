"""The manual's systemd unit restarts the bot after an outage, and not after a mistake."""

import errno
import re
import socket
import sqlite3
import ssl
import sys
from contextlib import closing
from pathlib import Path

import pytest

from wolfbot.cli import main
from wolfbot.irc.connecting.rejected import Rejected
from wolfbot.irc.connecting.retrying import Retrying
from wolfbot.settings import Server

PAGE = Path(__file__).parents[2] / "docs" / "running.md"
CONFIG = '[server]\nhost = "127.0.0.1"\n[[channels]]\nname = "#w"\n'
EXPIRED, SELF_SIGNED = 10, 18


@pytest.fixture
def is_restarted(tmp_path, monkeypatch):
    """`error` is what the bot meets in place of a connection."""

    def is_restarted(config=CONFIG, error=None):
        async def moderate(*_):
            if error:
                raise error

        (tmp_path / "bot.toml").write_text(config)
        monkeypatch.setattr("wolfbot.cli.run.serve", moderate)
        monkeypatch.setattr("logging.basicConfig", lambda **_: None)
        monkeypatch.setattr(sys, "argv", ["wolfbot", "run", str(tmp_path / "bot.toml")])
        final = re.search(r"^RestartPreventExitStatus=(.*)", PAGE.read_text("utf-8"), re.M)[1]
        return str(main()) not in ("0", *final.split())

    return is_restarted


def test_a_mistake_or_a_shutdown_is_final_and_a_bug_is_not(is_restarted, tmp_path):
    assert not is_restarted()
    assert not is_restarted("[server")
    assert not is_restarted(error=Rejected("wrong password"))
    assert is_restarted(error=KeyError())
    (tmp_path / "wolfbot.db").write_text("not a database" * 100)
    assert not is_restarted(error=KeyError())


def test_a_full_disk_is_outlasted_and_a_forbidden_folder_is_not(is_restarted, monkeypatch):
    for number, expected in ((errno.ENOSPC, True), (errno.EACCES, False)):

        def refuse(*_, number=number):
            raise OSError(number, "refused")

        monkeypatch.setattr(Path, "touch", refuse)
        assert is_restarted() == expected


def test_a_locked_database_is_outlasted(is_restarted, tmp_path, monkeypatch):
    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *a, **k: connect(*a, **k | {"timeout": 0}))
    with closing(connect(tmp_path / "wolfbot.db")) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert is_restarted()


def untrusted(code):
    error = ssl.SSLCertVerificationError()
    error.verify_code, error.verify_message = code, "bad"
    return error


def test_only_a_certificate_that_was_never_good_stops_the_bot():
    retrying = Retrying(Server("irc.example.test"))
    assert [retrying.wait_after(untrusted(EXPIRED), None) for _ in range(3)] == [1, 2, 4]
    with pytest.raises(Rejected, match="not trusted"):
        retrying.wait_after(untrusted(SELF_SIGNED), None)
    retrying.wait_after(ConnectionError(), was_in_for=100)
    assert [retrying.wait_after(untrusted(SELF_SIGNED), None) for _ in range(3)] == [2, 4, 8]


def test_a_name_that_cannot_be_looked_up_is_tried_again(caplog):
    error = socket.gaierror(socket.EAI_AGAIN, "no answer")
    assert Retrying(Server("irc.example.test")).wait_after(error, None) == 1
    assert "the name irc.example.test was not found (no answer)" in caplog.text

import json
import re
import sqlite3
import sys
import zlib
from contextlib import closing, suppress
from pathlib import Path

import pytest

from tests.support.club import SEVEN, Club
from wolfbot.cli import main
from wolfbot.store.store import Store

FORMATS = Path(__file__).parent.parent / "table" / "formats"
ZLIB_HEADER = zlib.compress(b"")[:2]


class Home:
    """A bot's folder. Subcommands run in this process, which is much quicker."""

    def __init__(self, folder, monkeypatch, capsys):
        self.database, self.config = folder / "wolfbot.db", folder / "bot.toml"
        self.config.write_text('[server]\nhost = "irc.example"\n[[channels]]\nname = "#W"\n')
        self._monkeypatch, self._capsys = monkeypatch, capsys

    def club(self, **settings):
        return Club(store=Store(self.database), **settings)

    def with_format_1(self):
        with closing(sqlite3.connect(self.database)) as db:
            db.executescript((FORMATS / "1.sql").read_text("utf-8"))

    def run(self, *arguments, status=0):
        argv = ["wolfbot", *map(str, arguments), "--config", str(self.config)]
        self._monkeypatch.setattr(sys, "argv", argv)
        returned, printed = main(), self._capsys.readouterr()
        assert returned == status, printed.err
        return printed.err if status else printed.out

    def refusal(self, *arguments):
        before = self.database.exists() and self.database.read_bytes()
        complaint = self.run(*arguments, status=2)
        assert (self.database.exists() and self.database.read_bytes()) == before
        return complaint

    def stats(self, *arguments):
        return [json.loads(line) for line in self.run("stats", *arguments, "--json").splitlines()]

    def records(self, *arguments):
        return {row["name"]: (row["wins"], row["games"]) for row in self.stats(*arguments)}

    def stored_bytes(self):
        """The files, and whatever in them can be unpacked, whether or not a row still holds it."""
        files = b"".join(f.read_bytes() for f in self.database.parent.glob("wolfbot.db*"))
        parts = [files]
        for start in re.finditer(ZLIB_HEADER, files):
            with suppress(zlib.error):
                parts.append(zlib.decompressobj().decompress(files[start.start() :]))
        return b"".join(parts).lower()


@pytest.fixture
def home(tmp_path, monkeypatch, capsys):
    return Home(tmp_path, monkeypatch, capsys)


@pytest.fixture
def play():
    def play(club, cards=SEVEN, is_ranked=True, **options):
        """The village lynches the first two, who are the pack."""
        club.deal(cards, first_phase="day", **options)
        club.table.game.is_ranked = is_ranked
        names = list(cards)
        for wolf in names[:2]:
            for name in names[2:]:
                if club.table.game and name not in options.get("computers", ()):
                    club.say(name, f"!vote {wolf}")
            if club.table.game:
                club.skip()
        assert club.table.game is None

    return play

"""Finding a bot's database, and a finished game in it."""

import re
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import msgspec

from wolfbot.files.places import Places
from wolfbot.files.problems import BadInput, quoted
from wolfbot.files.theme import DEFAULT, load_theme
from wolfbot.narration.theme import Theme
from wolfbot.replay.played import Played
from wolfbot.store.archive import Archive, Listing
from wolfbot.store.causes import StoreError
from wolfbot.store.database import open_for_reading
from wolfbot.table.stored_state import Game
from wolfbot.text import as_id

LAST = "last"
MOST_RUNNING = 1000  # how far back `last` looks; each channel runs one game at a time


@dataclass(frozen=True)
class GameReader:
    database: Path
    archive: Archive
    theme_folders: list[Path]

    def take(self, wanted: str) -> Played:
        """`wanted` is a game's number, or `last`."""
        listing = self._last() if as_id(wanted) == LAST else self._numbered(wanted)
        game = Game.load(self.archive.finished_game(listing.number))
        if game is None and listing.ended_at is not None:
            raise BadInput(f"Game {listing.number} was pruned: only its result is kept.")
        if game is None:
            raise BadInput(
                f"Game {listing.number} is still running, and a replay would show its cards."
                " Wait until it is over."
            )
        return Played(listing, game, self.archive.entries(game.number), self._theme(game.theme))

    def _last(self) -> Listing:
        for listing in self.archive.latest_listings(MOST_RUNNING):
            if listing.ended_at is not None:
                return listing
        raise BadInput(f"{self.database}: no game has finished yet. Wait until one is over.")

    def _numbered(self, wanted: str) -> Listing:
        mend = f"Give a number that 'wolfbot replay' lists, or '{LAST}'."
        if not (number := re.fullmatch(r"\s*#?([0-9]{1,18})\s*", wanted)):
            raise BadInput(f"{quoted(wanted)} is no game. {mend}")
        if listing := self.archive.listing(int(number[1])):
            return listing
        raise BadInput(f"{self.database}: there is no game {number[1]}. {mend}")

    def _theme(self, name: str) -> Theme:
        """Falls back on the default, since the theme's file may have gone since the game."""
        try:
            return load_theme(name, self.theme_folders)
        except BadInput as error:
            print(f"{error}\nThe game is told in the default theme instead.", file=sys.stderr)
            return load_theme(DEFAULT)


@contextmanager
def open_games(places: Places) -> Iterator[GameReader]:
    database = places.database
    try:
        with closing(open_for_reading(database)) as db:
            yield GameReader(database, Archive(db), places.theme_folders)
    except StoreError as error:
        raise BadInput(str(error)) from None
    except (OSError, sqlite3.Error, msgspec.DecodeError) as error:
        mend = "Check the file, or restore it from a backup."
        raise BadInput(f"{database}: cannot be read: {error}. {mend}") from None

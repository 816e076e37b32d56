"""Every game: its moves and events, and who played what in it."""

import sqlite3
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import msgspec

from wolfbot.engine.codec import events_decoder, move_decoder
from wolfbot.engine.events import Event
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.engine.moves import Move, Remark
from wolfbot.store.openings import Openings
from wolfbot.store.packing import pack, unpack
from wolfbot.store.people import People
from wolfbot.store.results import GameResult, SeatResult
from wolfbot.store.rulesets import Rulesets
from wolfbot.store.standings import Standings, seats_of
from wolfbot.store.totals import Totals


@dataclass(frozen=True)
class Entry:
    """One step of a game. The deal, and the stopping of a game, have no move."""

    turn: int  # after the move
    move: Move | None
    events: Sequence[Event]


@dataclass(frozen=True)
class Listing:
    number: int
    channel: str
    ruleset: str
    players: int
    started_at: float
    ended_at: float | None
    winner: str | None
    computers: int | None
    can_replay: bool  # it is over, and was neither pruned nor imported


# An entry as it is stored: its position, its turn, and its move and events as JSON.
_Row = tuple[int, int, msgspec.Raw, msgspec.Raw]

_LISTING = (
    "SELECT number, channel, ruleset, players, started_at, ended_at, winner, computers,"
    " typeof(game) != 'null' FROM games"  # `typeof` does not read the snapshot
)


class Archive:
    """The bot's own games are numbered from 1 up, and imported ones from -1 down.

    A running game's entries are rows of `moves`. At its end they are packed into one of `logs`."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self.people, self.totals, self.standings = People(db), Totals(db), Standings(db)
        self.rulesets, self.openings = Rulesets(db), Openings(db)

    def open_game(self, channel: str, ruleset: Ruleset, players: int) -> int:
        self.rulesets.keep(ruleset)
        query = "SELECT max(number) FROM games WHERE number > 0"
        number: int = (self._db.execute(query).fetchone()[0] or 0) + 1
        self._db.execute(
            "INSERT INTO games (number, channel, ruleset, players, started_at)"
            " VALUES (?, ?, ?, ?, ?)",
            (number, channel, ruleset.name, players, time.time()),
        )
        return number

    def add_entry(self, game: int, position: int, entry: Entry) -> None:
        move, events = msgspec.json.encode(entry.move), msgspec.json.encode(entry.events)
        row = (game, position, entry.turn, move, events)
        self._db.execute("INSERT INTO moves VALUES (?, ?, ?, ?, ?)", row)

    def close_game(
        self,
        number: int,
        winner: str | None,
        seats: Sequence[SeatResult],
        snapshot: bytes,
        is_rated: bool = True,
        latecomers: int = 0,
    ) -> None:
        """`latecomers` is the number of people whose seats were dealt to computers."""
        listing = self.listing(number)
        assert listing
        ended_at = max(time.time(), listing.started_at)  # the system's clock may have been set back
        computers = listing.players - len({each.seat for each in seats if each.person}) + latecomers
        self._db.execute(
            "UPDATE games SET ended_at = ?, winner = ?, computers = ?, game = ?, is_rated = ?"
            " WHERE number = ?",
            (ended_at, winner, computers, pack(snapshot), is_rated, number),
        )
        log = pack(msgspec.json.encode(self._rows(number)))
        self._db.execute("REPLACE INTO logs VALUES (?, ?)", (number, log))
        self._db.execute("DELETE FROM moves WHERE game = ?", (number,))
        ruleset, players = listing.ruleset, listing.players
        result = GameResult(
            number, ruleset, players, computers > 0, ended_at, winner, seats, is_rated
        )
        self.add_seats(result)
        self.totals.add([result])
        self.standings.add([result])
        self.note_revision()

    def add_seats(self, game: GameResult) -> None:
        rows = [(game.number, position, *seat) for position, seat in enumerate(game.seats)]
        columns = ("game", "position", *SeatResult._fields)
        marks = ", ".join("?" for _ in columns)
        self._db.executemany(f"INSERT INTO seats ({', '.join(columns)}) VALUES ({marks})", rows)

    def seats(self, game: int) -> list[SeatResult]:
        return seats_of(self._db, game)

    def unranked_record(self, person: int) -> tuple[int, int]:
        """His wins and games, among the bot's own that had a result but count in no total."""
        query = (
            "SELECT total(won), count(*) FROM seats JOIN games ON number = seats.game"
            " WHERE person = ? AND NOT counts AND winner IS NOT NULL AND number > 0"
        )
        wins, games = self._db.execute(query, (person,)).fetchone()
        return int(wins), games

    def entries(self, game: int) -> list[Entry]:
        return [
            Entry(turn, move_decoder.decode(move), events_decoder.decode(events))
            for _, turn, move, events in self._rows(game)
        ]

    def _rows(self, game: int) -> list[_Row]:
        if log := self._db.execute("SELECT entries FROM logs WHERE game = ?", (game,)).fetchone():
            return msgspec.json.decode(unpack(log[0]), type=list[_Row])
        query = "SELECT position, turn, move, events FROM moves WHERE game = ? ORDER BY position"
        rows = self._db.execute(query, (game,))
        return [(at, turn, msgspec.Raw(move), msgspec.Raw(told)) for at, turn, move, told in rows]

    def remarks_before(self, channel: str, game: int, games: int) -> list[Remark]:
        """What computers said in the channel's last games before this one."""
        query = "SELECT number FROM games WHERE channel = ? AND number < ?"
        rows = self._db.execute(f"{query} ORDER BY number DESC LIMIT ?", (channel, game, games))
        moves: list[Move | None] = []
        for (number,) in rows.fetchall():
            with suppress(msgspec.DecodeError):  # a damaged game must not silence the next ten
                moves += [move_decoder.decode(move) for _, _, move, _ in self._rows(number)]
        return [move for move in moves if isinstance(move, Remark)]

    def listing(self, number: int) -> Listing | None:
        row = self._db.execute(f"{_LISTING} WHERE number = ?", (number,)).fetchone()
        return Listing(*row) if row else None

    def latest_listings(self, most: int = -1) -> list[Listing]:
        """The newest first, without imported games."""
        query = f"{_LISTING} WHERE number > 0 ORDER BY number DESC LIMIT ?"
        return [Listing(*row) for row in self._db.execute(query, (most,))]

    def finished_game(self, number: int) -> bytes | None:
        row = self._db.execute("SELECT game FROM games WHERE number = ?", (number,)).fetchone()
        return self.rulesets.spelt_out(unpack(row[0])) if row and row[0] else None

    def last_number(self, channel: str) -> int | None:
        query = "SELECT number FROM games WHERE channel = ? AND game IS NOT NULL"
        row = self._db.execute(f"{query} ORDER BY number DESC LIMIT 1", (channel,)).fetchone()
        return row[0] if row else None

    def last_game(self, channel: str) -> bytes | None:
        number = self.last_number(channel)
        return self.finished_game(number) if number else None

    def revision(self) -> int:
        """Grows whenever the records change, so that what was made from them can be made again."""
        row = self._db.execute("SELECT value FROM counters WHERE name = 'revision'").fetchone()
        return int(row[0]) if row else 0

    def note_revision(self) -> None:
        self._db.execute("REPLACE INTO counters VALUES ('revision', ?)", (self.revision() + 1,))

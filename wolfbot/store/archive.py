"""Every game's moves and events, and running totals so that no query reads them all."""

import sqlite3
import time
from collections.abc import Sequence
from dataclasses import dataclass

import msgspec

from wolfbot.engine.cards import RoleId
from wolfbot.engine.codec import events_decoder, move_decoder
from wolfbot.engine.events import Event
from wolfbot.engine.moves import Move
from wolfbot.engine.state import State
from wolfbot.text import as_id


@dataclass(frozen=True)
class Entry:
    """One step of a game. The deal, and the stopping of a game, have no move."""

    turn: int  # after the move
    move: Move | None
    events: Sequence[Event]


@dataclass(frozen=True)
class Occupant:
    """The person in a seat."""

    nick: str
    account: str | None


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


_LISTING = (
    "SELECT number, channel, ruleset, players, started_at, ended_at, winner, computers FROM games"
)


class Archive:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def open_game(self, channel: str, ruleset: str, players: int) -> int:
        insert = "INSERT INTO games (channel, ruleset, players, started_at) VALUES (?, ?, ?, ?)"
        number = self._db.execute(insert, (channel, ruleset, players, time.time())).lastrowid
        assert number is not None
        return number

    def add_entry(self, game: int, position: int, entry: Entry) -> None:
        move, events = msgspec.json.encode(entry.move), msgspec.json.encode(entry.events)
        row = (game, position, entry.turn, move, events)
        self._db.execute("INSERT INTO moves VALUES (?, ?, ?, ?, ?)", row)

    def close_game(
        self, number: int, state: State, seats: Sequence[Occupant | None], snapshot: bytes
    ) -> None:
        """A computer's seat is None."""
        computers = seats.count(None)
        self._db.execute(
            "UPDATE games SET ended_at = ?, winner = ?, computers = ?, game = ? WHERE number = ?",
            (time.time(), state.winner, computers, snapshot, number),
        )
        if state.winner:
            self._add_to_totals(state, seats)

    def entries(self, game: int) -> list[Entry]:
        query = "SELECT turn, move, events FROM moves WHERE game = ? ORDER BY position"
        return [
            Entry(turn, move_decoder.decode(move), events_decoder.decode(events))
            for turn, move, events in self._db.execute(query, (game,))
        ]

    def listing(self, number: int) -> Listing | None:
        row = self._db.execute(f"{_LISTING} WHERE number = ?", (number,)).fetchone()
        return Listing(*row) if row else None

    def latest_listings(self, most: int) -> list[Listing]:
        rows = self._db.execute(f"{_LISTING} ORDER BY number DESC LIMIT ?", (most,))
        return [Listing(*row) for row in rows]

    def finished_game(self, number: int) -> bytes | None:
        row = self._db.execute("SELECT game FROM games WHERE number = ?", (number,)).fetchone()
        return bytes(row[0]) if row and row[0] else None

    def last_game(self, channel: str) -> bytes | None:
        query = "SELECT number FROM games WHERE channel = ? AND game IS NOT NULL"
        row = self._db.execute(f"{query} ORDER BY number DESC LIMIT 1", (channel,)).fetchone()
        return self.finished_game(row[0]) if row else None

    def player_totals(self, nick: str, account: str | None) -> list[tuple[bool, RoleId, int, int]]:
        """Rows of: with computers, role, games, wins."""
        query = "SELECT player FROM nicks WHERE nick = ?"
        last_used_by = self._db.execute(query, (nick.casefold(),)).fetchone()
        player = last_used_by[0] if last_used_by and not account else _player(nick, account)
        query = "SELECT with_computers, role, games, wins FROM player_totals WHERE player = ?"
        return self._db.execute(f"{query} ORDER BY games DESC, role", (player,)).fetchall()

    def ruleset_totals(self, ruleset: str) -> list[tuple[bool, int, str, int]]:
        """Rows of: with computers, players, winner, games."""
        query = (
            "SELECT with_computers, players, winner, games FROM ruleset_totals WHERE ruleset = ?"
        )
        return self._db.execute(f"{query} ORDER BY players", (as_id(ruleset),)).fetchall()

    def _add_to_totals(self, state: State, seats: Sequence[Occupant | None]) -> None:
        with_computers = None in seats
        self._db.execute(
            "INSERT INTO ruleset_totals VALUES (?, ?, ?, ?, 1)"
            " ON CONFLICT (ruleset, with_computers, players, winner)"
            " DO UPDATE SET games = games + 1",
            (as_id(state.ruleset.name), with_computers, len(seats), state.winner),
        )
        for seat, person in enumerate(seats):
            if person:
                player = _player(person.nick, person.account)
                self._db.execute(
                    "REPLACE INTO nicks VALUES (?, ?)", (person.nick.casefold(), player)
                )
                self._db.execute(
                    "INSERT INTO player_totals VALUES (?, ?, ?, 1, ?)"
                    " ON CONFLICT (player, with_computers, role)"
                    " DO UPDATE SET games = games + 1, wins = wins + excluded.wins",
                    (player, with_computers, state.cards[seat].role, seat in state.winners),
                )


def _player(nick: str, account: str | None) -> str:
    # Not by user@host, which seldom lasts from one day to the next.
    return f"account:{account.casefold()}" if account else f"nick:{nick.casefold()}"

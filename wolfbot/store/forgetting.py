"""Erasing a person. His games stay, with a made-up name in his seat."""

import json
import re
import sqlite3
from collections.abc import Iterator
from typing import Any

from wolfbot.store.archive import Archive
from wolfbot.store.causes import StoreError
from wolfbot.store.traces import Traces

SOMEONE = "someone"


def forget(db: sqlite3.Connection, traces: Traces) -> None:
    """All or nothing. `scrub` must follow, as SQLite keeps old bytes in unused parts of a file."""
    db.execute("BEGIN IMMEDIATE")
    with db:
        for game in traces.games:
            _rename_in_snapshot(db, game, traces)
        clear = "UPDATE seats SET person = NULL, name = NULL WHERE game = ? AND position = ?"
        db.executemany(clear, [(g, at) for g, seats in traces.games.items() for at in seats])
        people = [(person,) for person in traces.people]
        for table in ("identities", "nicks", "role_totals", "standings"):
            db.executemany(f"DELETE FROM {table} WHERE person = ?", people)
        db.executemany("DELETE FROM people WHERE id = ?", people)
        db.executemany("DELETE FROM sanctions WHERE id = ?", [(e,) for e in traces.sanctions])
        db.executemany("DELETE FROM subscribers WHERE rowid = ?", [(e,) for e in traces.wishes])
        _clear_tables(db, traces)
        _clear_free_text(db, traces.mention)
        Archive(db).note_revision()


def scrub(db: sqlite3.Connection) -> None:
    db.execute("VACUUM")
    if db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
        raise StoreError("another program is reading it")


def _rename_in_snapshot(db: sqlite3.Connection, game: int, traces: Traces) -> None:
    (snapshot,) = db.execute("SELECT game FROM games WHERE number = ?", (game,)).fetchone()
    if snapshot is None:
        return
    stored = json.loads(snapshot)
    # A seat shows its last holder, who may be someone else.
    query = "SELECT seat, max(position) FROM seats WHERE game = ? GROUP BY seat"
    for seat, position in db.execute(query, (game,)).fetchall():
        if position in traces.games[game]:
            chair, name = stored["chairs"][seat], f"{SOMEONE}{seat + 1}"
            while any(other["name"].casefold() == name for other in stored["chairs"]):
                name += "_"
            chair.update(name=name, person=chair["person"] and {"id": "", "nick": name})
    for handover in stored.get("handovers", ()):
        if traces.mention.match(handover["name"]):
            handover["name"] = f"{SOMEONE}{handover['seat'] + 1}"
    db.execute("UPDATE games SET game = ? WHERE number = ?", (_encoded(stored), game))


def _clear_tables(db: sqlite3.Connection, traces: Traces) -> None:
    """Takes him out of queues, closes a lobby that knows him, and drops lines that name him."""
    running = set()
    for channel, stored in db.execute("SELECT channel, record FROM tables").fetchall():
        record = json.loads(stored)
        if game := record.get("game"):
            running.add(game["number"])
        kept = dict(_without_him(record, traces))
        db.execute("UPDATE tables SET record = ? WHERE channel = ?", (_encoded(kept), channel))
    for channel, stored in db.execute("SELECT channel, ledger FROM ledgers").fetchall():
        ledger = json.loads(stored)
        for entries in ledger.values():
            if isinstance(entries, list):
                entries[:] = [each for each in entries if not traces.is_his_mask(str(each))]
        db.execute("UPDATE ledgers SET ledger = ? WHERE channel = ?", (_encoded(ledger), channel))
    for row, stored in db.execute("SELECT id, line FROM unsent").fetchall():
        line = json.loads(stored)
        if line["game"] not in running and traces.mention.search(_encoded(line).decode()):
            db.execute("DELETE FROM unsent WHERE id = ?", (row,))


def _without_him(record: dict[str, Any], traces: Traces) -> Iterator[tuple[str, Any]]:
    for key, part in record.items():
        if isinstance(part, list):
            yield key, [each for each in part if not traces.is_in(each)]
        elif not traces.is_in(part):
            yield key, part


def _clear_free_text(db: sqlite3.Connection, mention: re.Pattern[str]) -> None:
    db.create_function("unnamed", 1, lambda text: mention.sub(SOMEONE, text))
    db.execute("UPDATE sanctions SET author = unnamed(author), reason = unnamed(reason)")
    db.execute("UPDATE admin_log SET author = unnamed(author), command = unnamed(command)")


def _encoded(data: Any) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()

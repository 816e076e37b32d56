"""Erasing a person. His games stay, with a made-up name in his seat."""

import json
import re
import sqlite3
from collections.abc import Iterator
from typing import Any

from wolfbot.store.archive import Archive
from wolfbot.store.causes import StoreError
from wolfbot.store.database import shrink
from wolfbot.store.packing import pack, unpack
from wolfbot.store.standings import seats_of
from wolfbot.store.traces import Traces

SOMEONE = "someone"
_UNFINISHED = "forgetting"


def forget(db: sqlite3.Connection, traces: Traces) -> None:
    """All or nothing. `scrub` must follow, as SQLite keeps old bytes in unused parts of a file."""
    db.execute("BEGIN IMMEDIATE")
    with db:
        for game in traces.games:
            _rename_in_snapshot(db, game, traces)
        people = [(person,) for person in traces.people]
        clear = "UPDATE seats SET rated_as = person, person = NULL, name = NULL WHERE person = ?"
        db.executemany(clear, people)
        clear = "UPDATE seats SET named_after = NULL, name = NULL WHERE named_after = ?"
        db.executemany(clear, people)
        for table in ("identities", "nicks", "role_totals", "standings", "openings"):
            db.executemany(f"DELETE FROM {table} WHERE person = ?", people)
        db.executemany("DELETE FROM people WHERE id = ?", people)
        db.executemany("DELETE FROM sanctions WHERE id = ?", [(e,) for e in traces.sanctions])
        db.executemany("DELETE FROM subscribers WHERE rowid = ?", [(e,) for e in traces.wishes])
        _clear_tables(db, traces)
        _clear_free_text(db, traces.mention)
        Archive(db).note_revision()
        db.execute("REPLACE INTO counters VALUES (?, 1)", (_UNFINISHED,))


def is_unfinished(db: sqlite3.Connection) -> bool:
    """Whether someone's rows are gone, but the file or the site may still hold his name."""
    query = "SELECT 1 FROM counters WHERE name = ?"
    return db.execute(query, (_UNFINISHED,)).fetchone() is not None


def note_finished(db: sqlite3.Connection) -> None:
    db.execute("DELETE FROM counters WHERE name = ?", (_UNFINISHED,))


def scrub(db: sqlite3.Connection) -> None:
    if not shrink(db):
        raise StoreError("another program is reading it")


def _rename_in_snapshot(db: sqlite3.Connection, game: int, traces: Traces) -> None:
    (snapshot,) = db.execute("SELECT game FROM games WHERE number = ?", (game,)).fetchone()
    if snapshot is None:
        return
    stored = json.loads(unpack(snapshot))
    rows = list(enumerate(seats_of(db, game)))
    for seat in {row.seat for position, row in rows if position in traces.games[game]}:
        holders = [(at in traces.games[game], row.name) for at, row in rows if row.seat == seat]
        chair, name = stored["chairs"][seat], f"{SOMEONE}{seat + 1}"
        while any(other["name"].casefold() == name for other in stored["chairs"]):
            name += "_"
        chair["earlier_nicks"] = []
        if holders[-1][0]:
            chair.update(name=name, person=chair["person"] and {"id": "", "nick": name})
        handovers = [each for each in stored.get("handovers", ()) if each["seat"] == seat]
        for handover in _under_his_name(handovers, holders):
            handover["name"] = name
    db.execute("UPDATE games SET game = ? WHERE number = ?", (pack(_encoded(stored)), game))


def _under_his_name(handovers: list[Any], holders: list[tuple[bool, str | None]]) -> list[Any]:
    """`holders` has the name of each holder of one seat, and whether it is he."""
    if len(handovers) == len(holders) - 1:
        return [each for each, (is_he, _) in zip(handovers, holders, strict=False) if is_he]
    # He came back to his own seat, or took it from a computer.
    others = {name for is_he, name in holders if not is_he}
    return [e for e in handovers if e["name"] not in others and not e["name"].endswith(".bot")]


def _clear_tables(db: sqlite3.Connection, traces: Traces) -> None:
    """Takes him out of queues, closes a lobby that knows him, and drops lines that name him."""
    running = set()
    for channel, stored in db.execute("SELECT channel, record FROM tables").fetchall():
        record = json.loads(stored)
        if game := record.get("game"):
            running.add(game["number"])
        kept = dict(_without_him(record, traces))
        query = "SELECT max(number) FROM games WHERE channel = ? AND ended_at IS NOT NULL"
        if db.execute(query, (channel,)).fetchone()[0] in traces.games:
            kept.pop("last", None)  # it has the nicks that the players had at the end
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

"""The database's formats. A format's number is how many of `MIGRATIONS` have run.

A migration runs whole or not at all. It reads stored JSON as plain data, since the structs that
wrote it may have changed. Add to the end, and never change what a released one writes:
format 3 writes games with today's structs, so whoever reshapes those must see to it too.
"""

import logging
import sqlite3
from collections.abc import Callable
from itertools import chain

from wolfbot.store.migrations import (
    format1,
    format2_records,
    format2_sanctions,
    format3_games,
    format3_imports,
    format3_notices,
    format3_people,
    format4,
)
from wolfbot.store.standings import Standings

log = logging.getLogger(__name__)

APPLICATION_ID = 0x574F4C46  # "WOLF"

Step = str | Callable[[sqlite3.Connection], None]  # SQL statements, or a function that moves data

MIGRATIONS: tuple[tuple[Step, ...], ...] = (
    (format1.SCHEMA,),
    (*format2_sanctions.STEPS, *format2_records.STEPS),
    (*format3_people.STEPS, *format3_games.STEPS, *format3_notices.STEPS, *format3_imports.STEPS),
    format4.STEPS,
)


def migrate(db: sqlite3.Connection, version: int) -> None:
    if version == len(MIGRATIONS):
        return
    if version:
        log.info(
            "upgrading the database to format %d; with many games this takes a while",
            len(MIGRATIONS),
        )
    db.execute("BEGIN IMMEDIATE")
    with db:
        for step in chain(*MIGRATIONS[version:]):
            if callable(step):
                step(db)
            else:
                for statement in step.split(";"):  # `executescript` would commit
                    db.execute(statement)
        if version < 2:  # format 1 had no ratings
            Standings(db).rebuild()
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")

"""The database's formats. A format's number is how many of `MIGRATIONS` have run.

A migration runs whole or not at all. It reads stored JSON as plain data, since the structs that
wrote it may have changed. Add to the end, and never edit one that was released.
"""

import sqlite3
from collections.abc import Callable

from wolfbot.store.migrations import format1, format2_sanctions

APPLICATION_ID = 0x574F4C46  # "WOLF"

Step = str | Callable[[sqlite3.Connection], None]  # SQL statements, or a function that moves data

MIGRATIONS: tuple[tuple[Step, ...], ...] = (
    (format1.SCHEMA,),
    (*format2_sanctions.STEPS,),
)


def migrate(db: sqlite3.Connection, version: int) -> None:
    for number, steps in enumerate(MIGRATIONS[version:], start=version + 1):
        db.execute("BEGIN IMMEDIATE")
        with db:
            for step in steps:
                if callable(step):
                    step(db)
                else:
                    for statement in step.split(";"):  # `executescript` would commit
                        db.execute(statement)
            db.execute(f"PRAGMA user_version = {number}")
            db.execute(f"PRAGMA application_id = {APPLICATION_ID}")

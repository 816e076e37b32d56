"""`wolfbot prune`: drops old games' moves, and keeps the totals."""

import re
import sqlite3
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from itertools import repeat
from pathlib import Path

from wolfbot.cli.records import (
    add_database_options,
    chosen_places,
    editing_alone,
    refusing_faults,
    update_site,
    with_progress,
)
from wolfbot.files.places import usual_config
from wolfbot.files.problems import BadInput, quoted
from wolfbot.store.causes import InUse
from wolfbot.store.database import is_up_to_date, open_for_writing, shrink, take_lock
from wolfbot.store.pruning import REST, count_prunable, prune_some
from wolfbot.store.standings import month_named
from wolfbot.text import clean, counted


def configure(parser: ArgumentParser) -> None:
    when = "prune games that ended before this day or month (UTC), such as 2026-01-31 or 2026-01"
    parser.add_argument("--before", required=True, metavar="DATE", help=when)
    add_database_options(parser, usual_config())


def run(args: Namespace) -> int:
    before, places = _moment(args.before), chosen_places(args, is_erasing=True)
    database = places.database
    if before > (tomorrow := datetime.now(UTC) + timedelta(days=1)):
        raise BadInput(
            f"--before: {before:%Y-%m-%d} is in the future, so every replay would be lost."
            f" Nothing was changed. If that is what you want, give {tomorrow:%Y-%m-%d}."
        )
    with refusing_faults(database):
        if not is_up_to_date(database):
            with editing_alone(database, "upgrading its file"):
                pass
        with closing(open_for_writing(database)) as db:
            total = count_prunable(db, before.timestamp())
            pruned = sum(with_progress(_prune(db, before.timestamp()), total, "Pruning"))
        is_smaller = pruned and _shrink(database)
    print(
        f"Pruned the moves of {counted(pruned, 'game')} that ended before {before:%Y-%m-%d %H:%M}"
        " UTC. Results, totals and ratings are kept."
    )
    if pruned and not is_smaller:
        print("A bot is running, so the file keeps its size, and new games will use the space.")
    return update_site(places)


def _moment(typed: str) -> datetime:
    text = clean(typed).strip("\"'")
    if day := re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", text):
        text = "{}-{:0>2}-{:0>2}".format(*day.groups())
    elif month := month_named(text):
        text = f"{month}-01"
    with suppress(ValueError, OverflowError):
        moment = datetime.fromisoformat(text)
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    mend = "Write a day like 2026-01-31, or a month like 2026-01."
    raise BadInput(f"--before: {quoted(typed)} is not a date. {mend}")


def _prune(db: sqlite3.Connection, before: float) -> Iterator[int]:
    """Yields 1 for each game."""
    while True:
        db.execute("BEGIN IMMEDIATE")
        with db:
            pruned = prune_some(db, before)
        if not pruned:
            return
        yield from repeat(1, pruned)
        time.sleep(REST)


def _shrink(database: Path) -> bool:
    try:
        with closing(take_lock(database)), closing(open_for_writing(database)) as db:
            shrink(db)
    except InUse:
        return False
    return True

"""`wolfbot forget`: erases a person from the records."""

import sqlite3
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from wolfbot.cli.records import (
    add_database_options,
    chosen_places,
    editing_alone,
    refusing_faults,
    update_site,
)
from wolfbot.files.places import usual_config
from wolfbot.files.problems import BadInput, quoted
from wolfbot.store.causes import StoreError
from wolfbot.store.database import open_for_reading
from wolfbot.store.forgetting import forget, is_unfinished, note_finished, scrub
from wolfbot.store.traces import Traces
from wolfbot.text import clean, counted


def configure(parser: ArgumentParser) -> None:
    which = "an account or a nick; account:NAME or nick:NAME says which"
    parser.add_argument("name", metavar="NAME", help=which)
    add_database_options(parser, usual_config())


def run(args: Namespace) -> int:
    places = chosen_places(args, is_erasing=True)
    database, name = places.database, clean(args.name)
    with refusing_faults(database):
        with closing(open_for_reading(database)) as db:
            _find(db, name)  # before an older file is upgraded for nothing
        with editing_alone(database, "forgetting") as db:
            traces = _find(db, name)
            namesakes, is_found = traces.namesakes(), bool(traces)
            if is_found:
                forget(db, traces)
            is_site_done = update_site(places) == 0
            if not (_scrubbed(db, database) and is_site_done):
                print("Fix the cause, then run this command again to finish.", file=sys.stderr)
                return 1
            note_finished(db)
    if not is_found:
        print(f"Finished the forgetting that was cut short. Nobody called {name} is left.")
        return 0
    print(
        f"Forgot {name}: the record, the name in {counted(len(traces.games), 'game')}, and any"
        f" bans and warnings ({len(traces.sanctions)}). Backups and log files are not changed."
    )
    if namesakes:
        print(f"Others have played under the same name, and are kept: {', '.join(namesakes)}.")
    return 0


def _scrubbed(db: sqlite3.Connection, database: Path) -> bool:
    try:
        scrub(db)
    except (sqlite3.Error, StoreError) as error:
        print(f"{database} could not be rewritten ({error}), so old bytes remain.", file=sys.stderr)
        return False
    return True


def _find(db: sqlite3.Connection, name: str) -> Traces:
    traces = Traces(db, name)
    if not traces and not is_unfinished(db):
        raise BadInput(
            f"Nobody called {quoted(name)} is in the records, and nothing was changed."
            " 'wolfbot stats' lists the players."
        )
    if channel := traces.running_game():
        raise BadInput(
            f"{name} is part of the game in {channel}, and nothing was changed."
            " Let that game end first."
        )
    return traces

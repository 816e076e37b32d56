"""What the subcommands that read or change a bot's records have in common."""

import sqlite3
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

from rich.console import Console
from rich.progress import track

from wolfbot.files.config import load_config
from wolfbot.files.places import Places, latest_own_database, names_a_site, places_of, usual_config
from wolfbot.files.problems import BadInput
from wolfbot.store.causes import InUse, StoreError, explained
from wolfbot.store.database import open_for_writing, take_lock

T = TypeVar("T")


def add_config_option(parser: ArgumentParser) -> None:
    """For a command that cannot do without one."""
    found, what = usual_config(), "the bot's config (default: ./bot.toml)"
    parser.add_argument(
        "--config", type=Path, metavar="FILE", default=found, required=not found, help=what
    )


def add_database_options(parser: ArgumentParser, config: Path | None) -> None:
    """`config` is the default."""
    usual = "./bot.toml or ./wolfbot.db"
    parser.set_defaults(config=config)
    which = parser.add_mutually_exclusive_group()
    which.add_argument(
        "--config", type=Path, metavar="FILE", help=f"the bot's config (default: {usual})"
    )
    which.add_argument("--database", type=Path, metavar="FILE", help="one that has no config")


def chosen_places(args: Namespace, is_erasing: bool = False) -> Places:
    """Nothing is erased from a database that was only guessed at."""
    if args.database:
        return Places(args.database)
    places = places_of(args.config)
    if not args.config and not places.database.exists() and (own := latest_own_database()):
        if is_erasing:
            raise BadInput(
                f"No bot.toml or wolfbot.db is here. Give --config, or for your own games"
                f" --database {own}"
            )
        print(f"Using {own}. For another, give --config or --database.", file=sys.stderr)
        return Places(own)
    return places


@contextmanager
def refusing_faults(database: Path) -> Iterator[None]:
    try:
        with explained(database):
            yield
    except StoreError as error:
        raise BadInput(str(error)) from None


@contextmanager
def editing_alone(database: Path, job: str) -> Iterator[sqlite3.Connection]:
    """Refuses if a bot is running on the database, and keeps one from starting meanwhile."""
    try:
        lock = take_lock(database)
    except InUse:
        raise BadInput(
            f"A bot is running on {database}, and {job} is not safe while it runs. Nothing was"
            " changed. Stop the bot first. Its games resume if you start it within 15 minutes."
        ) from None
    with closing(lock), closing(open_for_writing(database)) as db:
        yield db


def update_site(places: Places) -> int:
    """After a change to the records. Returns the exit status."""
    if (config := places.config) and names_a_site(config):
        from wolfbot.site.build import update_sites

        try:
            update_sites(load_config(config, to_connect=False))
        except BadInput as error:
            print(f"{error}\nThe site is out of date: run 'wolfbot site'.", file=sys.stderr)
            return 1
    return 0


def with_progress(items: Iterable[T], total: int, doing: str) -> Iterable[T]:
    console = Console(stderr=True)
    return track(
        items, doing, total, console=console, transient=True, disable=not sys.stderr.isatty()
    )

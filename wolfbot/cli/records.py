"""What the subcommands that read or change a bot's records have in common."""

import sqlite3
import sys
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

from rich.console import Console
from rich.progress import track

from wolfbot.files.config import load_config
from wolfbot.files.places import names_a_site, usual_config
from wolfbot.files.problems import BadInput
from wolfbot.store.causes import InUse, StoreError, explained
from wolfbot.store.database import open_for_writing, take_lock

T = TypeVar("T")


def add_config_option(parser: ArgumentParser, is_needed: bool = False) -> None:
    """A command that does not need a config can work on ./wolfbot.db without one."""
    found, otherwise = usual_config(), "" if is_needed else ", or else ./wolfbot.db alone"
    parser.add_argument(
        "--config",
        type=Path,
        metavar="FILE",
        default=found,
        required=is_needed and not found,
        help=f"the bot's config (default: ./bot.toml{otherwise})",
    )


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


def update_site(config: Path | None) -> int:
    """After a change to the records. Returns the exit status."""
    if config and names_a_site(config):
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


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"

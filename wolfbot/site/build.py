"""Bringing a site's folder up to date with the database."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import msgspec

from wolfbot.files.problems import BadInput
from wolfbot.settings import Config
from wolfbot.site import folder as files
from wolfbot.site.contents import all_pages
from wolfbot.site.folder import Page
from wolfbot.store.causes import StoreError, explained
from wolfbot.store.database import open_for_reading

PAGES_PER_WORKER = 500  # with fewer, starting a worker would cost more than it saves
_MOST_WORKERS = 4
_BATCH = 25


@dataclass(frozen=True)
class Outcome:
    pages: int
    written: list[str]
    deleted: list[str]


def build(
    folder: Path, config: Config, report: Callable[[int, int], None] = lambda done, total: None
) -> Outcome:
    database = Path(config.bot.database)
    try:
        with (
            explained(database),
            closing(open_for_reading(database)) as db,
            files.only_writer(folder),
        ):
            pages = list(all_pages(folder, config, db))
            outdated, unwanted = files.compare(folder, pages)
            # Delete first, so that even a full disk cannot keep the page of someone forgotten.
            for path in unwanted:
                (folder / path).unlink(missing_ok=True)
            for done, (path, text) in enumerate(_make(folder, config, outdated)):
                report(done, len(outdated))
                files.write(folder, path, text)
    except StoreError as error:
        raise BadInput(str(error)) from None
    except OSError as error:
        mend = "Check the path, your right to write there, and the room on the disk."
        raise BadInput(f"{folder}: cannot be written: {error.strerror}. {mend}") from None
    return Outcome(len(pages), [page.path for page in outdated], unwanted)


def site_folders(config: Config) -> list[Path]:
    return list(dict.fromkeys(Path(channel.site) for channel in config.channels if channel.site))


def update_sites(config: Config) -> None:
    for folder in site_folders(config):
        build(folder, config)


def _make(folder: Path, config: Config, pages: Sequence[Page]) -> Iterator[tuple[str, str]]:
    """Each page's path and text. Many pages are made on several cores."""
    workers = min(os.cpu_count() or 1, _MOST_WORKERS, len(pages) // PAGES_PER_WORKER)
    if workers < 2:
        yield from ((page.path, page.marked_text()) for page in pages)
        return
    make = partial(_make_in_worker, folder, msgspec.json.encode(config))
    # Workers are spawned, because SQLite forbids forking. Only this process handles Ctrl-C.
    context, ignore = multiprocessing.get_context("spawn"), (signal.SIGINT, signal.SIG_IGN)
    with context.Pool(workers, signal.signal, ignore) as pool:
        yield from filter(None, pool.imap(make, [page.path for page in pages], _BATCH))


def _make_in_worker(folder: Path, config: bytes, path: str) -> tuple[str, str] | None:
    """None if the records have changed meanwhile, and the page is no longer wanted."""
    page = _pages_in_worker(folder, config).get(path)
    return (path, page.marked_text()) if page else None


@cache
def _pages_in_worker(folder: Path, encoded: bytes) -> dict[str, Page]:
    config = msgspec.json.decode(encoded, type=Config)
    db = open_for_reading(Path(config.bot.database))
    return {page.path: page for page in all_pages(folder, config, db)}

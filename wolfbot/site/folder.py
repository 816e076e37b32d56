"""The site's folder, which may hold other people's files too.

Each file that we write has a mark near its top, with its own path and a digest of what it was made
from. A file without that mark is never changed or deleted, and one whose digest still fits is not
made again. A file is replaced in one step, so a reader sees the old page or the new.
"""

import os
import re
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path

from wolfbot.files.problems import BadInput
from wolfbot.store.lock import hold

_SUBFOLDERS = ("", "games/", "players/")
_COMMENTS = {".html": "<!-- {} -->", ".css": "/* {} */"}
_MARK = re.compile(rb"written by wolfbot as (\S+) from ([0-9a-f]+)")
_MARK_WITHIN = 300  # bytes
_LOCK, _UNFINISHED = ".wolfbot.lock", ".wolfbot.tmp"
_LONGEST_WAIT = 15 * 60  # seconds, for another writer


@dataclass(frozen=True)
class Page:
    path: str
    digest: str
    render: Callable[[], str]

    def marked_text(self) -> str:
        first_line, _, rest = self.render().partition("\n")
        mark = f"written by wolfbot as {self.path} from {self.digest}"
        return "\n".join((first_line, _COMMENTS[Path(self.path).suffix].format(mark), rest))


def digest(*inputs: object) -> str:
    return blake2b(repr(inputs).encode(), digest_size=10).hexdigest()


def ready_page(path: str, text: str) -> Page:
    """For a page that is quicker to render than to check for changed inputs."""
    return Page(path, digest(text), lambda: text)


@contextmanager
def only_writer(folder: Path) -> Iterator[None]:
    """Allows one build at a time. A slow one could restore a name that a later one removed."""
    folder.mkdir(parents=True, exist_ok=True)
    for path in (folder / name for name in (_LOCK, *filter(None, _SUBFOLDERS))):
        if path.is_symlink():
            raise BadInput(f"{path}: is a link, and wolfbot writes through none. Remove it.")
    try:
        lock = hold(folder / _LOCK, _LONGEST_WAIT)
    except sqlite3.Error as error:
        mend = "Check that you may write there, and that no other build is stuck."
        raise BadInput(f"{folder}: cannot be locked: {error}. {mend}") from None
    with closing(lock):
        yield


def compare(folder: Path, pages: Sequence[Page]) -> tuple[list[Page], list[str]]:
    """The pages to write, and the paths of those that are no longer wanted."""
    written = dict(_written(folder))
    outdated = [page for page in pages if written.get(page.path) != page.digest]
    for path in (folder / page.path for page in outdated if page.path not in written):
        # An empty file may be one of ours, after a power cut.
        if path.is_symlink() or (path.exists() and path.stat().st_size):
            mend = "Move it away, or choose another folder."
            raise BadInput(f"{path}: wolfbot did not write it, and will not replace it. {mend}")
    return outdated, sorted(written.keys() - {page.path for page in pages})


def write(folder: Path, name: str, text: str) -> None:
    path, unfinished = folder / name, folder / _UNFINISHED
    path.parent.mkdir(exist_ok=True)
    unfinished.unlink(missing_ok=True)  # it may be a link to a file elsewhere
    try:
        with unfinished.open("xb") as file:
            file.write(text.encode(errors="replace"))
        unfinished.replace(path)
    except BaseException:
        unfinished.unlink(missing_ok=True)
        raise


def _written(folder: Path) -> Iterator[tuple[str, str]]:
    """Yields the path and the digest of each file that we wrote."""
    for subfolder in (each for each in _SUBFOLDERS if (folder / each).is_dir()):
        for entry in os.scandir(folder / subfolder):
            is_page = entry.name.endswith(tuple(_COMMENTS)) and entry.is_file(follow_symlinks=False)
            mark = _MARK.search(_first_bytes(entry.path)) if is_page else None
            # A copy that someone keeps under another name is theirs.
            if mark and mark[1] == os.fsencode(subfolder + entry.name):
                yield subfolder + entry.name, mark[2].decode()


def _first_bytes(path: str) -> bytes:
    try:
        with open(path, "rb", buffering=0) as file:
            return file.read(_MARK_WITHIN)
    except PermissionError:
        return b""

"""`wolfbot site`: writes the community's web pages, or brings them up to date."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from wolfbot.files.config import load_config
from wolfbot.site.build import build

_LONG_BUILD = 100  # pages


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="it is made if need be")
    parser.add_argument(
        "--config", type=Path, metavar="FILE", required=True, help="the bot's config"
    )


def run(args: Namespace) -> int:
    done = build(args.folder, load_config(args.config, to_connect=False), _show_progress)
    print(f"Wrote {len(done.written)} of {done.pages} files, and deleted {len(done.deleted)}.")
    print(f"The home page is {args.folder / 'index.html'}.")
    return 0


def _show_progress(done: int, total: int) -> None:
    """On a terminal one line counts up; a log gets a line for each tenth."""
    is_terminal = sys.stderr.isatty()
    if total > _LONG_BUILD and done % (total // (100 if is_terminal else 10)) == 0:
        text = f"Writing: {done} of {total} ({done / total:.0%})"
        print(text, end="\r" if is_terminal else "\n", file=sys.stderr, flush=True)

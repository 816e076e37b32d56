"""`wolfbot site`: writes the community's web pages, or brings them up to date."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from wolfbot.cli.records import add_config_option
from wolfbot.files.config import load_config
from wolfbot.files.problems import BadInput
from wolfbot.site.build import build, site_folders

_LONG_BUILD = 100  # pages


def configure(parser: ArgumentParser) -> None:
    where = "where to write the pages (default: the config's site)"
    parser.add_argument("folder", nargs="?", type=Path, metavar="FOLDER", help=where)
    add_config_option(parser)


def run(args: Namespace) -> int:
    config = load_config(args.config, to_connect=False)
    folders = [args.folder] if args.folder else site_folders(config)
    if not folders:
        raise BadInput(f"{args.config} sets no site. Name a folder, as in: wolfbot site www")
    for folder in folders:
        if Path(config.bot.database).resolve().is_relative_to(folder.resolve()):
            mend = "Give the site a folder of its own."
            raise BadInput(f"{folder}: the database would be published with the site. {mend}")
        done = build(folder, config, _show_progress)
        print(f"Wrote {len(done.written)} of {done.pages} files, and deleted {len(done.deleted)}.")
        print(f"The home page is {folder / 'index.html'}.")
    return 0


def _show_progress(done: int, total: int) -> None:
    """On a terminal one line counts up; a log gets a line for each tenth."""
    is_terminal = sys.stderr.isatty()
    if total > _LONG_BUILD and done % (total // (100 if is_terminal else 10)) == 0:
        text = f"Writing: {done} of {total} ({done / total:.0%})"
        print(text, end="\r" if is_terminal else "\n", file=sys.stderr, flush=True)

"""`wolfbot replay`: lists the stored games, or retells one."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from wolfbot.cli.records import add_database_options, chosen_places
from wolfbot.files.places import places_of, usual_config
from wolfbot.files.problems import BadInput
from wolfbot.replay.as_script import as_script
from wolfbot.replay.game_reader import LAST, open_games
from wolfbot.replay.listing import MOST_LISTED, list_games
from wolfbot.replay.page import as_page
from wolfbot.replay.retelling import retell, seat_named


def configure(parser: ArgumentParser) -> None:
    which = f"a number, or '{LAST}'; without it, the latest {MOST_LISTED} games are listed"
    parser.add_argument("game", nargs="?", metavar="GAME", help=which)
    add_database_options(parser, None if places_of(None).database.exists() else usual_config())
    parser.add_argument("--as", dest="viewer", metavar="NAME", help="only what this player saw")
    parser.add_argument("--html", type=Path, metavar="FILE", help="write it as one web page")
    parser.add_argument("--script", action="store_true", help="print it for 'wolfbot script'")


def run(args: Namespace) -> int:
    _check_options(args)
    with open_games(chosen_places(args)) as reader:
        if args.game is None:
            print(*list_games(reader.archive), sep="\n")
            return 0
        played = reader.take(args.game)
    if args.html:
        _write_page(args.html, as_page(played))
    if args.script:
        print(*as_script(played), sep="\n")
    elif args.html:
        print(f"Wrote {args.html}.")
    else:
        viewer = None if args.viewer is None else seat_named(played, args.viewer)
        print(*retell(played, viewer), sep="\n")
    return 0


def _check_options(args: Namespace) -> None:
    is_export = args.html or args.script
    if args.game is None and (is_export or args.viewer is not None):
        raise BadInput(f"No game is named. Give its number, or '{LAST}': wolfbot replay {LAST} ...")
    if args.viewer is not None and is_export:
        raise BadInput("--as: a page or a script always holds the whole game. Leave --as out.")


def _write_page(path: Path, page: str) -> None:
    try:
        # A slip of the shell's completion must not cost the database or the config.
        if path.is_file() and path.stat().st_size and path.suffix.lower() not in (".html", ".htm"):
            raise BadInput(f"{path}: exists, and is no page. Choose a name that ends in .html.")
        path.write_text(page, "utf-8", errors="replace")
    except OSError as error:
        raise BadInput(f"{path}: cannot be written: {error.strerror}. Check the path.") from None

"""The command line. A subcommand is a module with `configure(parser)` and `run(args)`.

Only the chosen one is imported, so that `run` does not carry the terminal's libraries.
"""

import argparse
import gc
import io
import os
import sys
from importlib import import_module

from wolfbot import __version__
from wolfbot.files.problems import BadInput

_COMMANDS = {
    "run": "moderate on IRC, in browsers, or both",
    "host": "a table for browsers, with a link and no config",
    "demo": "a local IRC server, the bot, computer players, and you",
    "play": "play in the terminal, with no server",
    "check": "validate a config, ruleset, role or theme, and show what it means",
    "roles": "list the roles, or show one in full",
    "script": "play written games and print what everyone is told",
    "simulate": "win rates of a ruleset, from computer play",
    "replay": "list finished games, or retell one",
    "stats": "the leaderboard, or one person's record",
    "site": "write the community's web pages",
    "import": "take over a lykos community's records",
    "forget": "erase a person from the records",
    "prune": "drop old games' moves, and keep the totals",
}


def main() -> int:
    # At the default, looking for garbage takes a tenth of a start, and often halts a busy server.
    gc.set_threshold(20_000)
    argv = sys.argv[1:]
    parser = argparse.ArgumentParser(prog="wolfbot", description="Moderates Werewolf.")
    parser.add_argument("--version", action="version", version=f"wolfbot {__version__}")
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, job in _COMMANDS.items():
        subparser = subparsers.add_parser(name, help=job, description=f"{job[0].upper()}{job[1:]}.")
        if argv[:1] == [name]:
            module = import_module(f"{__name__}.{name}")
            module.configure(subparser)
            subparser.set_defaults(handler=module.run)
    args = parser.parse_args(argv)

    if isinstance(sys.stdout, io.TextIOWrapper):
        # What is redirected may be a theme or a script, and must load again.
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="replace")
    try:
        status: int = args.handler(args)
        sys.stdout.flush()
    except BadInput as error:
        print(error, file=sys.stderr)
        return 2
    except BrokenPipeError:
        # The reader has seen enough. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 1
    gc.freeze()  # and as much again as it ends
    return status

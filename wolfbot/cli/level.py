"""The `--level` flag, which `play`, `demo` and `simulate` share."""

from argparse import ArgumentParser
from typing import get_args

from wolfbot.settings import Level
from wolfbot.text import as_id


def add_level(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--level",
        "--computer-level",
        type=as_id,
        choices=get_args(Level),
        default="hard",
        help="how well the computers play (default: hard)",
    )

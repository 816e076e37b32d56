"""`wolfbot import lykos`: takes over a lykos community's records."""

import textwrap
import time
from argparse import ArgumentParser, Namespace
from pathlib import Path

from wolfbot.cli.records import (
    add_config_option,
    editing_alone,
    refusing_faults,
    update_site,
    with_progress,
)
from wolfbot.files import shipped
from wolfbot.files.places import channels_of, places_of
from wolfbot.files.problems import BadInput, quoted
from wolfbot.store.lykos.importing import Report, import_lykos
from wolfbot.store.lykos.names import filed_as
from wolfbot.store.lykos.source import open_source


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("bot", choices=["lykos"], type=str.lower, help="the bot to import from")
    source = "lykos's data.sqlite3, or the folder that holds it; it is not changed"
    parser.add_argument("source", type=Path, metavar="DATABASE", help=source)
    add_config_option(parser)
    channel = "the channel that gets the games and pingif settings (default: the config's first)"
    parser.add_argument("--channel", help=channel)


def run(args: Namespace) -> int:
    places, channel = places_of(args.config), _channel(args.config, args.channel)
    with (
        refusing_faults(places.database),
        open_source(args.source.expanduser(), time.time()) as source,
        editing_alone(places.database, "an import") as db,
    ):
        report = import_lykos(source, db, channel, with_progress)
    _print(report, channel)
    return update_site(places)


def _channel(config: Path, wanted: str | None) -> str:
    channels = channels_of(config)
    if not channels and not wanted:
        raise BadInput(f"{config}: has no [[channels]]. Add one, or give --channel.")
    channel = wanted.casefold() if wanted else channels[0]
    channel = channel if channel[0] in "#&" else f"#{channel}"  # a shell drops an unquoted #name
    if channels and channel not in channels:
        raise BadInput(f"--channel: {quoted(channel)} is not one of {', '.join(channels)}.")
    return channel


def _print(report: Report, channel: str) -> None:
    if not report.taken.total():
        print("There is nothing new to import.")
        return
    for heading, counts in (
        (f"Imported for {channel}:", report.taken),
        ("Not imported:", report.left),
    ):
        if counts.total():
            print(heading, *(f"  {what}: {n:,}" for what, n in counts.items() if n), sep="\n")
    if lacking := sorted(report.roles - set(map(filed_as, shipped.role_ids()))):
        text = f"Roles that wolfbot lacks keep their names in the records: {', '.join(lacking)}."
        print(textwrap.fill(text, 100))

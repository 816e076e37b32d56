"""`wolfbot stats`: the leaderboard, one person's record, or a ruleset's."""

import json
import time
from argparse import ArgumentParser, Namespace
from typing import Any

from wolfbot.cli.records import add_database_options, chosen_places
from wolfbot.files.places import usual_config
from wolfbot.files.problems import BadInput, quoted
from wolfbot.replay.game_reader import open_games
from wolfbot.store.archive import Archive
from wolfbot.store.lykos import names as lykos
from wolfbot.store.standings import ALL_TIME, WITH_COMPUTERS, Standing, month_named, month_of
from wolfbot.store.totals import wins_by
from wolfbot.text import clean, columns, nearest

_HEADINGS = ("place", "name", "rating", "games", "wins", "streak", "best streak")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="NAME", help="a nick, account:NAME or a ruleset")
    add_database_options(parser, usual_config())
    which = parser.add_mutually_exclusive_group()
    month = "show this month, or the one given, such as 2026-01"
    which.add_argument("--month", nargs="?", const=month_of(time.time()), help=month)
    which.add_argument("--computers", action="store_true", help="show games with computer players")
    parser.add_argument("--json", action="store_true", help="print one JSON line for each person")


def run(args: Namespace) -> int:
    name: str | None = args.name
    month = _month(args.month) if args.month else None
    if (as_month := month_named(name or "")) and not args.computers:  # no nick begins with a digit
        name, month = None, as_month
    if name is not None and args.computers:
        raise BadInput("--computers shows a whole leaderboard. Leave out either it or the name.")
    board = WITH_COMPUTERS if args.computers else month or ALL_TIME
    with open_games(chosen_places(args)) as reader:
        if name is None:
            rows = [_plain(standing) for standing in reader.archive.standings.top(board)]
            lines = _leaderboard(rows, board)
        elif reader.archive.people.find(name) is None and (rows := _endings(reader.archive, name)):
            headings = [key.replace("_", " ") for key in rows[0]]
            shown = (r | {"with_computers": "yes" if r["with_computers"] else "no"} for r in rows)
            lines = columns([headings, *([str(value) for value in row.values()] for row in shown)])
        else:
            rows = [_record(reader.archive, clean(name), month or month_of(time.time()))]
            lines = _described(rows[0], month)
    for line in map(json.dumps, rows) if args.json else lines:
        print(line)
    return 0


def _month(typed: str) -> str:
    if month := month_named(typed):
        return month
    raise BadInput(f"--month: {quoted(typed)} is not a month. Write year-month, as in 2026-01.")


def _plain(standing: Standing) -> dict[str, Any]:
    fields = standing._asdict() | {"rating": round(standing.rating)}
    del fields["person"]
    return fields


def _leaderboard(rows: list[dict[str, Any]], board: str) -> list[str]:
    if rows:
        return columns([_HEADINGS, *([str(value) for value in row.values()] for row in rows)])
    empty = "Nobody has a rating on this leaderboard yet."
    hint = "Games with computer players are counted apart: add --computers."
    return [empty if board == WITH_COMPUTERS else f"{empty} {hint}"]


def _endings(archive: Archive, ruleset: str) -> list[dict[str, Any]]:
    """They come from the records alone, so the ruleset needs no file."""
    of_ruleset, mode = archive.totals.of_ruleset, clean(ruleset).removeprefix("lykos ")
    totals = of_ruleset(clean(ruleset)) or of_ruleset(lykos.ruleset(mode))
    return [each._asdict() | {"with_computers": bool(each.with_computers)} for each in totals]


def _record(archive: Archive, name: str, month: str) -> dict[str, Any]:
    person = archive.people.find(name)
    if person is None:
        near = nearest(name, archive.people.names().values())
        mend = f"Did you mean {quoted(near)}?" if near else "'wolfbot stats' lists the players."
        raise BadInput(f"Nobody called {quoted(name)} is in the records. {mend}")
    in_month = archive.standings.of_person(month, person)
    return {
        "name": archive.people.name(person),
        **_section(archive, person, with_computers=False),
        "month": in_month and _plain(in_month),
        "with_computers": _section(archive, person, with_computers=True),
    }


def _section(archive: Archive, person: int, with_computers: bool) -> dict[str, Any]:
    totals = [t for t in archive.totals.of_person(person) if t.with_computers == with_computers]
    standing = archive.standings.of_person(WITH_COMPUTERS if with_computers else ALL_TIME, person)
    return {
        **(_plain(standing) if standing else {}),
        "games": sum(total.games for total in totals),
        "wins": sum(total.wins for total in totals),
        **{
            f"{field}s": {
                key: {"games": games, "wins": wins}
                for key, (wins, games) in wins_by(field, totals).items()
            }
            for field in ("team", "role")
        },
    }


def _described(record: dict[str, Any], month: str | None) -> list[str]:
    if month:
        summary = _summary(record["month"]) if record["month"] else "played no rated game."
        return [f"In {month}, {record['name']} {summary}"]
    lines = [f"{record['name']} {_summary(record)}"]
    if record["month"]:
        lines.append(f"This month: {_summary(record['month'])}")
    lines += _breakdown(record)
    if (mixed := record["with_computers"])["games"]:
        lines += ["", f"With computer players: {_summary(mixed)}", *_breakdown(mixed)]
    return lines


def _summary(section: dict[str, Any]) -> str:
    text = "won {wins} of {games}."
    if "rating" in section:
        text += " Rating {rating}, in place {rank}."
        text += " Wins in a row: {streak} now, {best_streak} at best."
    return text.format_map(section)


def _breakdown(section: dict[str, Any]) -> list[str]:
    lines = []
    for field in ("team", "role"):
        if rows := [(k, str(v["games"]), str(v["wins"])) for k, v in section[f"{field}s"].items()]:
            lines += ["", *columns([(field, "games", "wins"), *rows])]
    return lines

"""What a site may show, as the database held it at one moment."""

import sqlite3
import time
from collections.abc import Set
from dataclasses import dataclass

from wolfbot.settings import PRIVATE
from wolfbot.store import published
from wolfbot.store.archive import Archive, Listing
from wolfbot.store.standings import ALL_TIME, WITH_COMPUTERS, Standing, month_of
from wolfbot.store.totals import RulesetTotal


@dataclass(frozen=True)
class Player:
    """Someone who has a page."""

    person: int
    name: str
    games: int


@dataclass(frozen=True)
class Overview:
    games: dict[int, Listing]  # by number, the latest first
    seating: dict[int, str]  # by game; used only to notice a change
    players: dict[int, Player]  # by person
    unlisted: Set[int]  # the people who asked to be left out
    month: str
    boards: dict[str, list[Standing]]
    results: dict[str, list[RulesetTotal]]  # by ruleset, of games among people alone


def read_overview(db: sqlite3.Connection, other_channels: Set[str]) -> Overview:
    archive = Archive(db)
    people, standings, totals = archive.people, archive.standings, archive.totals
    month = month_of(time.time())
    db.execute("BEGIN")
    with db:
        names, unlisted = people.names(), people.unlisted()
        games = [game for game in archive.latest_listings() if game.ended_at is not None]
        games = [game for game in games if not game.channel.startswith(PRIVATE)]
        return Overview(
            {game.number: game for game in games if game.channel not in other_channels},
            published.seating_by_game(db),
            {
                person: Player(person, names[person], count)
                for person, count in published.games_by_person(db).items()
                if person in names and person not in unlisted
            },
            unlisted,
            month,
            {
                board: _ranked(
                    [each for each in standings.top(board) if each.person not in unlisted]
                )
                for board in (month, ALL_TIME, WITH_COMPUTERS)
            },
            {
                ruleset: [total for total in totals.of_ruleset(ruleset) if not total.with_computers]
                for ruleset in totals.rulesets()
            },
        )


def _ranked(standings: list[Standing]) -> list[Standing]:
    """Among those shown, since a gap would tell of someone who asked to be left out."""
    places: dict[int, int] = {}
    return [
        each._replace(rank=places.setdefault(each.rank, place))
        for place, each in enumerate(standings, start=1)
    ]

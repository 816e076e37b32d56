"""Lists every page that a site should have. The costly ones are rendered only when needed."""

import sqlite3
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from wolfbot.files.catalogue import Catalogue
from wolfbot.replay.templating import render
from wolfbot.settings import ChannelSettings, Config
from wolfbot.site.folder import Page, ready_page
from wolfbot.site.game_pages import game_pages
from wolfbot.site.guide_pages import guide_pages, link_into, link_to_table, steps_to_join
from wolfbot.site.layout import Layout
from wolfbot.site.overview import read_overview
from wolfbot.site.player_pages import player_pages
from wolfbot.site.ruleset_pages import ruleset_pages
from wolfbot.store.archive import Archive
from wolfbot.store.standings import ALL_TIME, WITH_COMPUTERS
from wolfbot.text import as_id

_ON_HOME_PAGE = 8  # players, and games


def all_pages(folder: Path, config: Config, db: sqlite3.Connection) -> Iterator[Page]:
    """The newest replay comes early, because the channel has just been given its link."""
    channels = _channels_of(folder, config)
    others = {channel.name.casefold() for channel in config.channels if channel not in channels}
    overview, archive = read_overview(db, others), Archive(db)
    played = frozenset(as_id(game.ruleset) for game in overview.games.values()).union(
        overview.results
    )
    layout = Layout(config.server, channels, Catalogue(config), config.web, played)
    yield ready_page("wolfbot.css", render("site/templates/site.css", layout.narrator))
    yield from game_pages(layout, overview, archive)
    yield from player_pages(layout, overview, archive)
    yield from ruleset_pages(layout, overview)
    yield from guide_pages(layout)
    boards = (each for each in (ALL_TIME, WITH_COMPUTERS) if overview.boards[each])
    board = next(boards, ALL_TIME)
    yield layout.section_page(
        "index",
        overview=overview,
        steps=steps_to_join(layout, channels[0]),
        door=link_into(layout, channels[0]),
        table=link_to_table(layout, channels[0]),
        channel_name=channels[0].name,
        top=overview.boards[board][:_ON_HOME_PAGE],
        is_with_computers=board == WITH_COMPUTERS,
        latest=list(islice(overview.games.values(), _ON_HOME_PAGE)),
    )


def _channels_of(folder: Path, config: Config) -> Sequence[ChannelSettings]:
    """Returns the channels whose site is this folder, or all of them if there are none."""
    own = [c for c in config.channels if c.site and Path(c.site).resolve() == folder.resolve()]
    return own or config.channels

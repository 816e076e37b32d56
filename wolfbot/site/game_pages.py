"""The lists of finished games, and each game's replay."""

import logging
from collections.abc import Iterator
from functools import partial
from itertools import groupby

import msgspec

from wolfbot.narration.narrator import Narrator
from wolfbot.replay.page import as_page
from wolfbot.replay.played import Played
from wolfbot.settings import replay_path
from wolfbot.site import paths
from wolfbot.site.folder import Page, digest
from wolfbot.site.holders import leave_out, people_of
from wolfbot.site.layout import Layout
from wolfbot.site.overview import Overview
from wolfbot.store.archive import Archive, Listing
from wolfbot.table.stored_state import Game

log = logging.getLogger(__name__)

MOST_LATEST = 50


def game_pages(layout: Layout, overview: Overview, archive: Archive) -> Iterator[Page]:
    games = list(overview.games.values())
    channels = {channel.name.casefold(): layout.narrator_in(channel) for channel in layout.channels}
    for game in (game for game in games if game.can_replay):
        inputs = digest(layout.digest, game.ended_at, overview.seating.get(game.number))
        narrator = channels.get(game.channel, layout.narrator)
        render = partial(_replay, layout, overview, archive, narrator, game)
        yield Page(replay_path(game.number), inputs, render)

    lists = []
    for index, group in groupby(games, lambda game: (game.number - 1) // paths.GAMES_PER_LIST):
        path, listed = paths.game_list(index), list(group)
        lists.append((path, listed[-1], listed[0]))
        render = partial(layout.render, path, "games", "game_list", games=listed)
        yield Page(
            path, digest(layout.digest, [(g.ended_at, g.can_replay) for g in listed]), render
        )
    yield layout.section_page("games", games=games[:MOST_LATEST], lists=lists)


def _replay(
    layout: Layout, overview: Overview, archive: Archive, channel: Narrator, listing: Listing
) -> str:
    number, path = listing.number, replay_path(listing.number)
    try:
        if not (game := Game.load(archive.finished_game(number))):
            raise LookupError("it has just been pruned")
        rows = archive.seats(number)
        links = {
            holder: f"../{paths.player(person)}"
            for holder, person in people_of(game, rows).items()
            if person in overview.players
        }
        leave_out(
            game, rows, overview.unlisted, lambda n: channel.say("site.player.unnamed", number=n)
        )
        theme = layout.catalogue.theme(game.theme)
        if theme.language != channel.theme.language:
            theme = channel.theme
        played = Played(listing, game, archive.entries(number), theme)
        family = next(iter(game.state.ruleset.words), "")
        return as_page(played, links, **layout.frame(path, "games", family))
    except (msgspec.DecodeError, LookupError) as error:
        log.warning("game %d cannot be replayed: %s", number, error)
        return layout.render(path, "games", "damaged", number=number)

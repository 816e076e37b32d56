"""The lists of finished games, and each game's replay."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby

import msgspec

from wolfbot.engine.cards import Seat
from wolfbot.narration.narrator import Narrator
from wolfbot.replay.page import as_page
from wolfbot.replay.played import Played
from wolfbot.settings import replay_path
from wolfbot.site import paths
from wolfbot.site.folder import Page, digest
from wolfbot.site.layout import Layout
from wolfbot.site.overview import Overview
from wolfbot.store.archive import Archive, Listing
from wolfbot.table.records import Game

log = logging.getLogger(__name__)

MOST_LATEST = 50


@dataclass
class _Seats:
    unnamed: list[int] = field(default_factory=list)
    pages: dict[int, int] = field(default_factory=dict)  # the person whose page a seat leads to


def game_pages(layout: Layout, overview: Overview, archive: Archive) -> Iterator[Page]:
    games = list(overview.games.values())
    channels = {channel.name.casefold(): layout.narrator_in(channel) for channel in layout.channels}
    for game in (game for game in games if game.can_replay):
        seats, narrator = _seats(overview, game), channels.get(game.channel, layout.narrator)
        inputs = digest(
            layout.digest, game, overview.holders.get(game.number), seats.unnamed, seats.pages
        )
        render = partial(_replay, layout, archive, narrator, game, seats)
        yield Page(replay_path(game.number), inputs, render)

    lists = []
    for index, group in groupby(games, lambda game: (game.number - 1) // paths.GAMES_PER_LIST):
        path, listed = paths.game_list(index), list(group)
        lists.append((path, listed[-1], listed[0]))
        render = partial(layout.render, path, "games", "game_list", games=listed)
        yield Page(path, digest(layout.digest, listed), render)
    yield layout.section_page("games", games=games[:MOST_LATEST], lists=lists)


def _seats(overview: Overview, game: Listing) -> _Seats:
    seats = _Seats()
    for seat, person, _ in overview.holders.get(game.number, ()):
        if person in overview.unlisted:
            seats.unnamed.append(seat)
        elif person in overview.players:
            seats.pages[seat] = person
    return seats


def _replay(
    layout: Layout, archive: Archive, channel: Narrator, listing: Listing, seats: _Seats
) -> str:
    number, path = listing.number, replay_path(listing.number)
    try:
        if not (game := Game.load(archive.finished_game(number))):
            raise LookupError("it has just been pruned")
        for seat in seats.unnamed:
            game.chairs[seat].name = channel.say("site.player.unnamed", number=seat + 1)
        theme = layout.catalogue.theme(game.theme)
        if theme.language != channel.theme.language:
            theme = channel.theme
        links = {
            Seat(seat): f"../{paths.player(person)}"
            for seat, person in seats.pages.items()
            if seat not in seats.unnamed
        }
        played = Played(listing, game, archive.entries(number), theme)
        return as_page(played, links, **layout.frame(path, "games"))
    except (msgspec.DecodeError, LookupError) as error:
        log.warning("game %d cannot be replayed: %s", number, error)
        return layout.render(path, "games", "damaged", number=number)

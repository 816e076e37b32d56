"""Faults in what browsers are sent, and in private tables."""

from itertools import count

from msgspec.structs import replace

from tests.soak.plants.patching import put, wrap
from wolfbot.site import overview
from wolfbot.table import archiving
from wolfbot.table.table import Table
from wolfbot.table.words import Quoted
from wolfbot.web import deeds, page
from wolfbot.web.connection import Connection
from wolfbot.web.front import WebFront
from wolfbot.web.page import in_game


def drops_taps() -> None:
    """moves: every fifth tap is acknowledged, and not made."""
    move, taps = deeds._move, count(1)
    put(deeds, "_move", lambda *arguments: next(taps) % 5 and move(*arguments))


def taps_twice() -> None:
    """moves: a tap is forgotten once it is acknowledged, so a repeat is made again."""
    put(deeds, "_is_new", lambda *arguments: True)

    @wrap(Connection, "changes")
    def _(connection, changes):
        if (message := changes(connection)).get("ack"):
            connection._viewer.done[connection._page] -= 1
        return message


def forgets_sleepers() -> None:
    """pages: a page that comes back is not sent what it missed."""

    @wrap(Connection, "__init__")
    def _(connection, init, front, viewer, page_id, after):
        init(connection, front, viewer, page_id, after and viewer.count)


def repeats_to_sleepers() -> None:
    """pages: a page that comes back is sent all again."""

    @wrap(Connection, "__init__")
    def _(connection, init, front, viewer, page_id, after):
        init(connection, front, viewer, page_id, 0)


def neighbours_card() -> None:
    """privacy: a page shows the card of the first seat."""
    view = in_game.view
    put(in_game, "view", lambda state, *more: replace(view(state, *more), card=state.cards[0]))


def screen_hears_all() -> None:
    """screen: it is sent private lines."""

    @wrap(WebFront, "deliver")
    def _(front, deliver, notices):
        deliver(front, notices)
        for viewer in (each for each in front._at(notices[0].channel) if not each.person):
            for notice in (each for each in notices if each.to):
                viewer.tell(page.line(viewer.table, notice))


def screen_shows_roles() -> None:
    """screen: its first bare tile names a role."""
    regions = page.regions

    def with_a_role(table, person, is_host):
        shown = regions(table, person, is_host)
        if table.game and not person:
            about = f'class="about">{table.game.state.roles[0]}<'
            shown["players"] = shown["players"].replace('class="about"><', about, 1)
        return shown

    put(page, "regions", with_a_role)


def private_games_count() -> None:
    """private: every game is ranked."""
    file = archiving.file_game
    put(archiving, "file_game", lambda game, archive: file(replace(game, is_ranked=True), archive))


def private_games_on_site() -> None:
    """private: the site has every game."""
    put(overview, "PRIVATE", "?")


def private_games_in_channel() -> None:
    """private: a private table's days are called in the first channel too."""

    @wrap(Table, "emit")
    def _(table, emit, words, *arguments, **more):
        emit(table, words, *arguments, **more)
        if table.is_private and more.get("event") == "day_began":
            emit(table.neighbours[0], Quoted(table.voice, words))

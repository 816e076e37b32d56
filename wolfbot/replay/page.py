"""A game as one web page: the result, the cast, then each night and day."""

from collections.abc import Mapping
from functools import cache, partial

from wolfbot.engine.cards import Card, Seat
from wolfbot.engine.events import EVERYONE, Ended, Unveiled
from wolfbot.engine.phases.endings import couples
from wolfbot.replay.chapters import Told, chapters_of
from wolfbot.replay.page_parts import cast_of, causes_of, grid_of, moves_of
from wolfbot.replay.page_words import PageWords
from wolfbot.replay.played import Played
from wolfbot.replay.templating import render


def as_page(played: Played, links: Mapping[tuple[Seat, int], str] = {}, **frame: object) -> str:
    """On the site, `links` lead to the pages of each seat's holders, and `frame` adds the menu."""

    words, end = cache(partial(PageWords, played)), len(played.entries)

    def words_for(cards: tuple[Card, ...], entry: int = end) -> PageWords:
        return words(cards, entry if played.game.handovers else end)

    state, deal, last = played.game.state, played.entries[0], played.entries[-1]
    chapters = chapters_of(played.entries, state, played.game.handovers)
    ended = next((event for event in last.events if isinstance(event, Ended)), None)
    aside = Unveiled(EVERYONE, (), (), (), state.aside, couples(state))
    return render(
        "replay/templates/replay.html",
        played.narrator(last.turn),
        played=played,
        ended=ended,
        setup=[Told(deal.turn, deal.events[0], 0), Told(deal.turn, aside, end)],
        cast=cast_of(state, chapters),
        chapters=chapters,
        causes=causes_of(state),
        links=links,
        words_for=words_for,
        moves_of=moves_of,
        grid_of=grid_of,
        **{"role_page": lambda role: None} | frame,
    )

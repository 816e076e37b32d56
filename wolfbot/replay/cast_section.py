"""The page's cast: each player's card, how long they lasted, and their fate."""

from collections.abc import Iterator, Sequence

from wolfbot.engine.cards import Seat
from wolfbot.engine.events import EVERYONE, Manner, Unveiled
from wolfbot.replay.chapters import Chapter, Night, Told
from wolfbot.replay.markup import Element, el
from wolfbot.replay.page_words import PageWords
from wolfbot.replay.played import Played

_MOST_LABELS = 10  # past these, a phone has room only for the days' numbers

# In no theme's world, so that they suit all.
_FATES: dict[Manner, str] = {
    "night": "Killed",
    "unmasked": "Unmasked",
    "lynched": "Voted out",
    "slain": "Slain",
    "avenged": "Dragged down",
    "backfired": "Misfired",
    "left": "Left",
    "absent": "Went missing",
    "idle": "Fell silent",
    "removed": "Removed",
}


def cast_section(played: Played, chapters: Sequence[Chapter], words: PageWords) -> Element:
    state, deal = played.game.state, played.entries[0]
    fates = {
        death.player: (index, f"{_FATES[death.how]}, {chapter.title.lower()}")
        for index, chapter in enumerate(chapters)
        for death in chapter.deaths()
    }

    def row(seat: Seat) -> Element:
        last, fate = fates.get(seat, (len(chapters), "Survived"))
        badge = el("span.won", "won") if seat in state.winners else None
        return el(
            f"li.{words.side(seat)}.{'dead' if seat in fates else 'alive'}",
            el("span.who", words.name(seat), " ", badge),
            el("span.card", words.title(*state.cards[seat].parts)),
            el("span.life", (_stretch(each, i, last) for i, each in enumerate(chapters))),
            el("span.fate", fate),
        )

    seats = [Seat(seat) for seat in range(len(state.cards))]
    seats.sort(key=lambda seat: not state.is_wolf(seat))
    aside = words.tell(Told(deal.turn, Unveiled(EVERYONE, (), (), (), state.aside)))
    return el(
        "section.cast",
        el("h2", "The cast"),
        el("p.note", words.tell(Told(deal.turn, deal.events[0])), " ", aside),
        el("nav", el("span.life", _scale(chapters))),
        el("ul", map(row, seats)),
    )


def _scale(chapters: Sequence[Chapter]) -> Iterator[Element]:
    for chapter in chapters:
        label = f"{chapter.title[0]}{chapter.number}"
        if len(chapters) > _MOST_LABELS:
            label = "" if isinstance(chapter, Night) else str(chapter.number)
        yield el("a", label, href=f"#{chapter.anchor}", title=chapter.title)


def _stretch(chapter: Chapter, index: int, last: int) -> Element:
    state = "lived" if index < last else "died" if index == last else ""
    return el(f"span.{state}.{'dark' if isinstance(chapter, Night) else ''}")

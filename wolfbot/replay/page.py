"""A game as one web page: the result, the cast, then each night and day."""

from wolfbot.engine.events import Ended
from wolfbot.replay.cast_section import cast_section
from wolfbot.replay.chapters import Night, chapters_of
from wolfbot.replay.day_section import day_section
from wolfbot.replay.markup import Element, document, el
from wolfbot.replay.night_section import night_section
from wolfbot.replay.page_words import PageWords
from wolfbot.replay.played import Played, start_time


def as_page(played: Played) -> str:
    words = PageWords(played)
    chapters = chapters_of(played.entries, played.game.state)
    sections = [
        night_section(chapter, words) if isinstance(chapter, Night) else day_section(chapter, words)
        for chapter in chapters
    ]
    return document(
        played.caption,
        _result(played),
        el("main", cast_section(played, chapters, words), sections),
        el("footer", "Moderated by wolfbot"),
    )


def _result(played: Played) -> Element:
    listing, winner = played.listing, played.game.state.winner
    narrator = played.narrator(played.entries[-1].turn)
    ended = next((event for event in played.entries[-1].events if isinstance(event, Ended)), None)
    headline = f"Victory for {narrator.say(f'words.{winner}')}" if winner else "No result"
    facts = (listing.ruleset, f"{listing.players} players", f"{start_time(listing)} UTC")
    return el(
        f"header.{winner or 'nobody'}",
        el("p.eyebrow", f"Game {listing.number} · ", el("bdi", listing.channel)),
        el("h1", headline),
        el("p.ending", narrator.tell(ended) if ended else narrator.say("status.no_result")),
        el("ul.facts", (el("li", fact) for fact in facts)),
    )

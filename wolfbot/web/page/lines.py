"""A notice as a line of the story or of a chat."""

from typing import NamedTuple
from zlib import crc32

from markupsafe import Markup

from wolfbot.engine import events as ev
from wolfbot.narration.narrator import Narrator
from wolfbot.narration.phrase import capitalised
from wolfbot.table.flow.nudges import lull_left
from wolfbot.table.notice import CARD_AGAIN, DEAD, Notice, Room
from wolfbot.table.person import Person
from wolfbot.table.table import Table
from wolfbot.table.words import Joined, Keyed, in_words
from wolfbot.web.page.tap_words import for_taps, with_buttons, without_typing

HUES = 8

_SHOWN_ELSEWHERE = (ev.Dealt, ev.Prompted, ev.Heard)
_STYLES = {
    **dict.fromkeys(("night_fell", "day_began", "announced", "ended"), "chapter"),
    **dict.fromkeys(("dawned", "died", "no_lynch", "tied"), "news"),
    **dict.fromkeys(
        ("voted", "retracted", "votes", "sealed", "recounted", "day_recounted"), "minor"
    ),
    "refused": "refusal",
}


class Line(NamedTuple):
    room: str  # the tab that shows it: village, private or both
    html: str


def line(table: Table, notice: Notice) -> Line | None:
    """None if the page has no use for it."""
    if isinstance(notice.happening, _SHOWN_ELSEWHERE) and notice.kind != "reply":
        return None
    if notice.topic == CARD_AGAIN:
        return None
    narrator = table.wording.narrator(notice.voice or table.voice)
    if notice.kind == "chat":
        return _chat(table, narrator, notice)
    words, prefix = notice.words, table.settings.prefix
    if notice.kind == "prompt" and notice.event == "reminder" and isinstance(words, Joined):
        words = words.parts[0]  # the rest says what to type
    if not (text := in_words(words, for_taps(narrator), table.wording.narrator)):
        return None
    if notice.event == "lull" and table.game:
        # The page's clock follows this warning alone: what puts dawn off again is secret.
        seconds = round(lull_left(table, table.game))
        return _line("both", "news", Markup('<span data-dawn="{}">{}</span>').format(seconds, text))
    style = _STYLES.get(notice.event, "story")
    if notice.kind == "reply" or notice.event in ("refused", "asked"):
        is_secret = notice.event in ("role", "asked")
        return _line("both", f"{style} {'secret' if is_secret else 'reply'}", text)
    if notice.to is not None:
        return _line("private", "story secret", with_buttons(narrator.theme, prefix, text))
    text = without_typing(narrator.theme, prefix, text)
    is_the_days = style == "minor" or notice.kind == "talk"
    return _line("village" if is_the_days else "both", style, text) if text else None


def own_line(table: Table, person: Person, text: str) -> Line:
    """What he has said to his team or the dead, which the table sends only to the others."""
    return _speech(table.narrator, person.nick, text, table.seats.room_of(person.id) or "")


def _room_name(narrator: Narrator, room: Room) -> str:
    if not room:
        return narrator.say("web.room.private")
    return narrator.say("web.room.dead") if room == DEAD else capitalised(narrator.team(room))


def hue(name: str) -> int:
    """Each name keeps one colour, which says nothing of its card."""
    return crc32(name.encode()) % HUES


def _chat(table: Table, narrator: Narrator, notice: Notice) -> Line | None:
    is_public = notice.to is None or notice.event == "said"  # IRC's talk goes to each reader
    words, room = notice.words, None if is_public else notice.room or ""
    if isinstance(words, Keyed) and {"name", "text"} <= words.values.keys():
        return _speech(narrator, str(words.values["name"]), str(words.values["text"]), room)
    text = table.wording.text(notice)
    if text and isinstance(remark := notice.happening, ev.Remarked):
        name = narrator.names[remark.player]
        return _speech(narrator, name, text.removeprefix(f"<{name}> "), room)
    return _line("village" if room is None else "private", "story", text) if text else None


def _speech(narrator: Narrator, name: str, text: str, room: Room | None) -> Line:
    said = Markup('<bdi class="by hue{}">{}</bdi> <bdi>{}</bdi>').format(hue(name), name, text)
    if room is None:
        return _line("village", "said", said)
    tag = Markup('<span class="tag">{}</span> ').format(_room_name(narrator, room))
    return _line("private", "said" if room == DEAD else "said secret", tag + said)


def _line(tab: str, style: str, content: str) -> Line:
    return Line(tab, str(Markup('<p class="{}">{}</p>').format(style, content)))

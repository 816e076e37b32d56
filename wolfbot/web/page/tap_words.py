"""A theme's words for someone who taps. Its lines were written for someone who types."""

import re
from collections.abc import Mapping
from functools import lru_cache

from markupsafe import Markup, escape

from wolfbot.narration.narrator import Narrator
from wolfbot.narration.phrase import capitalised
from wolfbot.narration.theme import Theme
from wolfbot.text import QUOTES

# The page shows these in its own way.
_UNSAID = {
    "table.clock",
    "table.look_in_private",
    "table.dead_chat",
    "night_fell.everyone",
    "verdict.last_chance",
    "typing.misheard",
    "typing.one_line",
    "suspicion.card",
    "alone.offer",
    "swap.offer",
    "queue.greeting",
    "spectate.hint",
}
# These say what to type, in answer to a tap or to plain talk.
_INSTEAD = {
    "lobby.fill_hint": "web.instead.fill",
    "cannot.too_soon": "web.instead.too_soon",
    "cannot.not_playing": "web.now.outside",
    "queue.joined": "web.now.queued",
    "help.now.join": "web.now.sit",
    "help.now.day": "web.now.vote",
    "help.now.act": "web.instead.act",
    "typing.no_vote_cast": "web.instead.no_vote_cast",
    "nudge.pass": "web.instead.pass",
    "nudge.lull": "web.instead.lull",
    "may_guess": "web.instead.may_guess",
}
# The `hint` in these is the night's prompt, which would also show a hidden card.
_PROMPTING = {
    f"cannot.{each}" for each in ("unknown", "unheard", "only_talk", "only_a_name", "not_a_plan")
}
_SENTENCE_END = re.compile(r"(?<=[.!?]) +")
_BLANK = r"[A-ZÀ-ÞА-Я]{3,}\b"  # like NAME


class TapNarrator(Narrator):
    def _line(self, key: str, values: Mapping[str, object], salt: str) -> str:
        if key in _PROMPTING and values["hint"]:
            values = {**values, "hint": self.say("web.instead.act")}
        return "" if key in _UNSAID else super()._line(_INSTEAD.get(key, key), values, salt)


def for_taps(narrator: Narrator) -> Narrator:
    return TapNarrator(narrator.theme, narrator.names, narrator.salt)


def label(theme: Theme, verb: str) -> str:
    """What the button for a command says."""
    return capitalised(theme.word_for(verb))


def without_typing(theme: Theme, prefix: str, text: str) -> str:
    """Leaves out each sentence that tells him to type a command."""
    typed = re.compile(
        rf"(?<![\w*]){re.escape(prefix)}(\w+)|(\w+) {theme.say('described.name', {})}"
    )

    def is_plain(sentence: str) -> bool:
        return theme.vocabulary.keys().isdisjoint(map("".join, typed.findall(sentence)))

    return " ".join(filter(is_plain, _SENTENCE_END.split(text)))


def with_buttons(theme: Theme, prefix: str, text: str) -> Markup:
    """Turns a card's `Reply: see NAME` into `Use` and a picture of the button `See`."""
    for pair in theme.say("web.rewordings", {}).split(";"):
        typed, _, tapped = map(str.strip, pair.partition("="))
        if typed:
            text = re.sub(rf"\b{re.escape(typed)}(?!\w)", tapped.replace("\\", r"\\"), text)
    pieces = _commands(theme, prefix).split(text)
    verbs = (re.findall(r"\w+", each)[0] for each in pieces[1::2])
    pieces[1::2] = [Markup("<kbd>{}</kbd>").format(capitalised(verb)) for verb in verbs]
    return Markup("").join(map(escape, pieces))


@lru_cache(maxsize=64)
def _commands(theme: Theme, prefix: str) -> re.Pattern[str]:
    words = (word for word, spec in theme.vocabulary.items() if spec.group in ("day", "ability"))
    verb = f"(?:{'|'.join(map(re.escape, words))})"
    with_blanks = rf"(?:{re.escape(prefix)}|\b){verb}(?: {_BLANK})+"
    return re.compile(rf"([{QUOTES}]?(?:{with_blanks}|(?<=: ){verb}(?=[.,]| \())[{QUOTES}]?)")

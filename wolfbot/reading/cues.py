"""Turns of phrase, such as `what's the case on WHO`. The default theme says how they are written.

A line is matched as a string of words, in which a player is `@3` and a role is `#seer`.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Literal, get_args

from wolfbot.engine.talk.gist import Matter
from wolfbot.reading.spelling import parts

Cue = Literal[
    "case", "stakes", "holder", "claims", "votes", "deaths",
    "holdouts", "ballot", "clears", "unclaimed", "rules",
    "findings", "timing", "purpose", "plans", "why", "suspect", "defence", "trust", "role",
    "abstention", "news", "let_off", "not_mine", "was_joking",
    "not_a_claim", "verdict", "all_clear", "forecast", "put_off", "alliance", "likewise",
    "canvass",
    "quiet", "flipped", "voted", "cleared", "count", "unaware", "motive",
    "agree", "doubt", "retract", "unclaim", "deal", "skip",
    "prey", "pose", "back", "bus", "no_pose", "scapegoat", "day_push", "second_thought",
    "order", "will_do", "reason", "distance", "advise", "stall", "urge", "boast", "lament",
    "accuse", "defend", "irony", "greeting", "courtesy",
    "game", "assent", "refusal", "unsure", "unfound", "myself", "own_vote", "choice",
    "the_kill", "the_odds",
    "spare", "posing", "siding", "relative", "after_a_call", "before_a_call", Matter,
]  # fmt: skip
CUES: tuple[Cue, ...] = get_args(Cue)

ANY_WOLF = "#"

_PIECES = re.compile(r"\([^()]*\)|[^\s()]+")
_DIGITS_APART = re.compile(r"\d+|\D+")
_MARK = r"[^\w\s@#=+]"
_SIGNS = {
    "NAME": r"(@\d+) ",
    "ROLE": r"#\S+ ",
    "WOLF": f"{ANY_WOLF} ",
    "NUMBER": r"\d\d? ",
    "END": r"(?=$|[.!?])",
    "*": r"(?:[^\s.!?;]+ ){0,6}?",
    "^": rf"(?:(?<=^ )|(?<={_MARK} )|(?<=^ @\d )|(?<=^ @\d\d ))",
    "$": rf"(?=$|{_MARK}|@\d+ (?:$|{_MARK}))",
}


class Cues:
    def __init__(
        self,
        patterns: Mapping[Cue, Sequence[str]],
        respelt: Iterable[str],
        persons: Iterable[str],
        is_english: bool,
    ) -> None:
        self.is_english = is_english  # so the classifier may guess
        self._patterns, self._persons = patterns, persons
        pairs = (each.partition("=") for each in respelt)
        once = {word: parts(meant) for typed, _, meant in pairs for word in parts(typed)}
        self._respelt = {
            word: [last for each in meant for last in once.get(each, [each])]
            for word, meant in once.items()
        }

    @cached_property
    def words(self) -> frozenset[str]:
        written = " ".join(each for patterns in self._patterns.values() for each in patterns)
        return frozenset([*parts(written), *self._respelt])

    def plain(self, text: str) -> list[str]:
        """The words of a text in their usual spelling, without those that add nothing."""
        pieces = (piece for part in parts(text) for piece in _DIGITS_APART.findall(part))
        return [word for piece in pieces for word in self._respelt.get(piece, [piece])]

    def find(self, cue: Cue, line: str) -> Iterator[re.Match[str]]:
        """`line` has a space before each word and after the last. A match's groups are people."""
        return self._compiled[cue].finditer(line)

    @cached_property
    def _compiled(self) -> dict[Cue, re.Pattern[str]]:
        pronouns = {words[0] for each in self._persons if len(words := self.plain(each)) == 1}
        who = "|".join([r"@\d+", *map(re.escape, sorted(pronouns))])
        signs = _SIGNS | {"WHO": f"({who}) "}

        def regex(pattern: str) -> str:
            return "".join(map(piece, _PIECES.findall(pattern)))

        def piece(text: str) -> str:
            if text.startswith("("):
                choices = sorted(text[1:-1].split("|"), key=len, reverse=True)  # the longest wins
                return f"(?:{'|'.join(map(regex, choices))})"
            return signs.get(text) or "".join(f"{re.escape(word)} " for word in self.plain(text))

        return {
            cue: re.compile(f"(?<= )(?:{'|'.join(filter(None, map(regex, patterns))) or '(?!)'})")
            for cue, patterns in self._patterns.items()
        }

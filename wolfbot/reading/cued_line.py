"""Finds a cue in a line, and works out whom it names."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.talk.acts import STANCES
from wolfbot.reading.calls import hailed, may_be_meant_for, spoken_to
from wolfbot.reading.clauses import VERBS, any_of
from wolfbot.reading.cues import ANY_WOLF, Cue
from wolfbot.reading.lexicon import Lexicon, Word
from wolfbot.reading.thread import Thread

_ASKED_OF_ONE = ("findings", "timing", "purpose", "why", "role", "defence")
_INTERJECTED = ("agree", "doubt", "stall", "urge", "boast", "lament")
_A_POINT = 6  # words
_SAID_TO_SOMEONE = ("suspect", "deal", "skip", "count", "doubt", "urge", "stall")


@dataclass(frozen=True)
class Found:
    """A cue in a line."""

    people: list[Seat | None]  # None for a pronoun that points at nobody
    listener: Seat | None  # who is named beside it, as in `ann, is it lylo?`
    role: RoleId | None
    numbers: tuple[int, ...]
    is_whole: bool = False  # the line says nothing else
    is_first: bool = False  # it is all of the line's first clause
    is_negated: bool = False
    is_supposed: bool = False  # it follows an `if`, or is someone else's word

    @property
    def is_hedged(self) -> bool:
        return self.is_negated or self.is_supposed

    def person(self, at: int = 0) -> Seat | None:
        return self.people[at] if -len(self.people) <= at < len(self.people) else None


class CuedLine:
    def __init__(self, lexicon: Lexicon, words: list[Word], speaker: Seat, thread: Thread) -> None:
        self.lexicon, self.words, self.speaker, self.thread = lexicon, words, speaker, thread
        self.line = " ".join(["", *(each for word in words for each in self.tokens_of(word)), ""])
        called = hailed(words) if any_of(words, "you") else spoken_to(words)
        is_to_a_mate = any(seat in thread.mates for word in words[:1] for seat in word.seats)
        self.called = self.if_he_hears(words[0].seats[0] if is_to_a_mate else called)
        self.guessed: Cue | None = None  # by the classifier

    def has(self, cue: Cue) -> bool:
        return self.find(cue) is not None

    @property
    def listener(self) -> Seat | None:
        """Whom it is most likely said to, if anyone."""
        edge, words = Word("", frozenset({"pause"})), self.words
        for before, word, after in zip([edge, *words], words, words[1:], strict=False):
            is_set_off = after.is_a("you") or (before is edge and after.is_a("pause"))
            if word.role and is_set_off and before.is_a("pause", "stop"):  # `witch, do you`
                return self.if_he_hears(self.thread.holders.get(word.role))
        return self.if_he_hears(may_be_meant_for(self.words, self.thread.partner))

    @property
    def is_of_himself(self) -> bool:
        """`i think` and `i dont believe` do not count."""
        pairs = pairwise([*(word for word in self.words if not word.is_a("not")), Word("")])
        return any(
            w.is_a("me") and not after.is_a("think", "suspect") for w, after in pairs
        ) or self.has("myself")

    def count(self, cue: Cue) -> int:
        return sum(1 for _ in self.lexicon.cues.find(cue, self.line))

    def named_before(self, cues: Iterable[Cue]) -> set[Seat]:
        """Before the first of them, if there is any."""
        starts = [match.start() for cue in cues for match in self.lexicon.cues.find(cue, self.line)]
        return {
            Seat(int(each)) for each in re.findall(r"@(\d+)", self.line[: min(starts, default=0)])
        }

    @property
    def quoted(self) -> Seat | None:
        """The computer that has just used one of this line's uncommon words."""
        rare = (w.text for w in self.words if not w.kinds and w.text not in self.lexicon.cues.words)
        return next((self.thread.echoes[each] for each in rare if each in self.thread.echoes), None)

    @property
    def role(self) -> RoleId | None:
        """The first that is named, other than a side."""
        return next((w.role for w in self.words if w.role and not w.is_a("wolf", "clear")), None)

    def whole(self, cue: Cue) -> Found | None:
        return found if (found := self.find(cue)) and found.is_whole else None

    def find(self, cue: Cue) -> Found | None:
        if cue == self.guessed:
            return self._whole_line(cue)
        if (match := next(self.lexicon.cues.find(cue, self.line), None)) is None:
            return None
        before, after = self.line[: match.start()], self.line[match.end() :]
        if cue in _INTERJECTED and _is_in_passing(match, before + after):
            return None
        is_spoken_of = any_of(self.words[1:2], "and", "or")
        is_spoken_of |= self.called not in (None, *self.words[0].seats)  # `ann left, its you bob`
        beside = None if is_spoken_of else re.match(r" @(\d+) ", before)
        if not self._word(match[0].split()[-1] if match[0] else "").is_a(*VERBS, "preposition"):
            beside = beside or re.fullmatch(r"\W*@(\d+)\W*", after)
        listener = self.if_he_hears(Seat(int(beside[1]))) if beside else self.called
        named = [each for each in match.groups() if each]
        listener = None if f"@{listener}" in named else listener
        roles = re.findall(r"#(\S+)", match[0])
        lead = [self._word(each) for each in re.split(r"[^\w\s@#=]", before)[-1].split()]
        return Found(
            [self._person(each, listener, before) for each in named],
            listener,
            RoleId(roles[0]) if roles else None,
            _numbers(match[0]),
            is_whole=not re.search(r"[^\W\d]", before + after),
            is_first=not before.strip() and after[:1] in (",", ".", "!"),
            is_negated=any_of(lead[-3:], "not"),
            is_supposed=any_of(lead, "if", "hearsay"),
        )

    def if_he_hears(self, seat: Seat | None) -> Seat | None:
        """In a team's chat, any other name is of someone who is spoken of."""
        mates = self.thread.mates
        return None if seat == self.speaker or (mates and seat not in mates) else seat

    def _whole_line(self, cue: Cue) -> Found:
        """Takes the line for a cue that the classifier has guessed."""
        named = [*dict.fromkeys(word.seats[0] for word in self.words if word.seats)]
        if cue not in ("deaths", "votes", "holdouts", "ballot", "lament"):
            named.sort(key=lambda seat: seat in self.thread.dead)
        if cue in _ASKED_OF_ONE or (cue == "deal" and self.words[0].seats):
            listener = self.words[0].seats[0] if self.words[0].seats else self.listener
        elif cue in _SAID_TO_SOMEONE or (
            cue == "trust"
            and (named[1:] or self.called is not None or any_of(self.words, "me", "he"))
        ):
            listener = may_be_meant_for(self.words, None)
        else:
            is_of_you = cue in (*STANCES, "flipped", "quiet", "motive") and any_of(
                self.words, "you"
            )
            is_of_another = named[1:] or cue == "motive" or any_of(self.words, "he")
            listener = self.called if is_of_another and not is_of_you else None
        people: list[Seat | None] = [seat for seat in named if seat != listener]
        if not people and any_of(self.words, "he") and cue != "agree":
            people = [self.thread.topic]
        elif (
            not people
            and any_of(self.words, "me")
            and cue in ("case", "cleared", "motive", "trust")
        ):
            people = [self.speaker]
        elif not people and any_of(self.words, "you") and cue in (*STANCES, "motive"):
            people = [self.thread.partner]
        if cue in STANCES and len(people) != 1:
            people = [None]
        numbers = _numbers(self.line) if cue == "findings" else ()
        return Found(people[:1], listener, self.role, numbers)

    def _person(self, token: str, listener: Seat | None, before: str) -> Seat | None:
        if token.startswith("@"):
            return Seat(int(token[1:]))
        word = self._word(token)
        if word.is_a("me"):
            return self.speaker
        if word.is_a("you"):
            return self.thread.partner if listener is None else listener
        if word.is_a("they") and self.thread.in_pack:
            return None
        earlier = [each for each in re.findall(r"@(\d+)", before) if int(each) != self.called]
        return Seat(int(earlier[-1])) if earlier else self.thread.topic

    def _word(self, token: str) -> Word:
        return self.lexicon.phrase([token], 0)[0] or Word(token)

    def tokens_of(self, word: Word) -> list[str]:
        if word.seats:
            return [f"@{word.seats[0]}"]
        if word.is_a("wolf") and not word.is_a("mild"):
            return [ANY_WOLF]
        return [f"#{word.role}"] if word.role else self.lexicon.cues.plain(word.text)


def _is_in_passing(match: re.Match[str], rest: str) -> bool:
    """An `ugh` or a `same` only opens a sentence that goes on to its point."""
    is_slight = len(match[0].split()) <= 2 and not any(match.groups())
    return is_slight and len(re.findall(r"\w+", rest)) >= _A_POINT


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"(?<!\S)\d\d?(?= )", text)))

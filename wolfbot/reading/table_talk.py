"""Hears what goes beyond the grammar: questions about the game, arguments, deals and answers.

Nothing here makes a claim or a finding.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import get_args

from msgspec.structs import replace

from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.talk.acts import Act, OfTheRecord
from wolfbot.reading.classifier import guess_cue
from wolfbot.reading.clauses import any_of
from wolfbot.reading.cues import ANY_WOLF, Cue
from wolfbot.reading.lexicon import Lexicon, Word
from wolfbot.reading.loose_charges import loosely_accused, may_be_meant_for, spoken_to
from wolfbot.reading.thread import Thread

_STANCES = ("accuse", "defend")
_FINDS = ("claim", "found")
_SAID_TO_SOMEONE = ("suspect", "deal", "skip", "count", "doubt")
_SHORT = 5  # words


@dataclass(frozen=True)
class _Found:
    """A cue in a line."""

    people: list[Seat | None]  # None for a pronoun that points at nobody
    listener: Seat | None  # who is named beside it, as in `ann, is it lylo?`
    role: RoleId | None
    numbers: tuple[int, ...]
    is_whole: bool  # the line says nothing else
    is_hedged: bool  # it follows an `if` or a `not`, or is someone else's word

    def person(self, at: int = 0) -> Seat | None:
        return self.people[at] if -len(self.people) <= at < len(self.people) else None


class TableTalk:
    def __init__(self, lexicon: Lexicon, words: list[Word], speaker: Seat, thread: Thread) -> None:
        self._lexicon, self.words, self._speaker, self._thread = lexicon, words, speaker, thread
        self.line = " ".join(["", *(each for word in words for each in self._tokens(word)), ""])
        called = spoken_to(words)
        self.called = None if called == speaker else called
        self._guessed: Cue | None = None

    def has(self, cue: Cue) -> bool:
        return self._find(cue) is not None

    def meant_words(self) -> list[Word]:
        """A joke takes back what came before it."""
        jokes = [at for at, word in enumerate(self.words) if word.is_a("joke")]
        return self.words[jokes[-1] + 1 :] if jokes else self.words

    def acts(self, stated: Sequence[Act]) -> list[Act]:
        """The classifier is asked only about a line in which nothing else finds anything."""
        acts = self.cued_acts(stated)
        if acts or stated or any_of(self.words, "joke") or not self.line.strip():
            return acts
        is_of_him = any_of(self.words if self.called is not None else self.words[:1], "he")
        he = self._thread.topic if is_of_him else None
        is_of_the_game = self.has("game") or he is not None
        if self._lexicon.cues.is_english:
            self._guessed = guess_cue(self.line, self.words, is_of_the_game)
            is_of_the_game = self._guessed is not None
        if self._guessed in _STANCES and any_of(self.words, "if", "who", "hearsay"):
            self._guessed = None
        if self._guessed == "accuse" and any_of(self.words, "not", "or", "clear"):
            self._guessed = None
        acts = [act for act in self.cued_acts(()) if act.verb != "unclaim"] if self._guessed else []
        if acts or not is_of_the_game:
            return acts
        listener = may_be_meant_for(self.words, None)
        others = (seat for word in self.words for seat in word.seats if seat != listener)
        return [Act("mention", listener, about=next(others, he))]

    def cued_acts(self, stated: Sequence[Act]) -> list[Act]:
        """Adds to what the grammar has found, and drops what the cues show it has misread."""
        if any_of(self.words, "joke"):
            is_own_line = not any_of(self.words[: -len(self.meant_words()) or None], "name", "me")
            return [*stated, *(self._taking_back(is_joke=True) if is_own_line else ())]
        acts = list(stated)
        if (irony := self._find("irony")) and not any(a.verb in _FINDS for a in acts):
            mocked = [a.target for a in acts if a.verb == "defend" and a.target != self._speaker]
            acts = [act for act in acts if act.target not in mocked]
            acts += [Act("doubt", self._addressee(irony), about=seat) for seat in mocked]
        cued = [*self._questions(acts), *self._arguments(), *self._responses(), *self._schemes()]
        acts = [act for act in acts if not any(_overrules(each, act) for each in cued)]
        judged = {act.target for act in (*acts, *cued) if act.verb in (*_STANCES, "found", "voted")}
        judged |= {act.about for act in cued if act.verb in ("retract", "doubt", "ask")}
        acts += [act for act in self._stances() if act.target not in judged]
        accused = [act.target for act in acts if act.verb == "accuse"]
        cued = [a for a in cued if a.verb not in ("quiet", "motive") or a.target not in accused]
        return self._addressed([*acts, *cued] or [*self._short_answer()])

    def _addressed(self, acts: list[Act]) -> list[Act]:
        if self.called is None or not acts or any(a.listener == self.called for a in acts):
            return acts
        return acts if acts[-1].verb in _FINDS else [*acts[:-1], replace(acts[-1], to=self.called)]

    def _questions(self, stated: Sequence[Act]) -> Iterator[Act]:
        asked = next((act for act in stated if act.verb == "ask"), None)
        for question in ("findings", "timing"):
            if (found := self._find(question)) and (seat := self._addressee(found)) is not None:
                yield Act("ask", seat, question=question, numbers=found.numbers[:1])
                return
        is_for_anyone = self.has("claims") or (self.called is None and self.has("case"))
        if asked and asked.target is not None and not is_for_anyone:
            return
        for fact in get_args(OfTheRecord):
            if found := self._find(fact):
                yield Act("ask", found.listener, found.role, fact, about=found.person())
                return
        for other in () if asked else ("why", "defence", "trust", "suspect"):
            if not (found := self._find(other)) or (other == "trust" and self._thread.is_plotting):
                continue
            seat = found.listener if other == "suspect" else self._addressee(found)
            if seat is not None or other == "suspect":
                yield Act("ask", seat, question=other, about=found.person())
            elif (
                other != "defence"
                and (about := self._subject(found, self._thread.topic)) is not None
            ):
                yield Act("ask", question="case", about=about)
            return

    def _arguments(self) -> Iterator[Act]:
        for verb in ("flipped", "quiet", "motive"):
            if (found := self._find(verb)) and not found.is_hedged:
                seat = self._subject(
                    found, found.listener if verb == "motive" else self._addressee(found)
                )
                if verb == "motive" or (
                    seat != self._speaker and (seat is not None or found.people)
                ):
                    yield Act(verb, seat)
                    return
        if (found := self._find("cleared")) and not found.is_hedged:
            clearer = found.person() if found.people[1:] else None
            yield Act("cleared", found.person(-1), about=clearer)
        elif (found := self._find("voted")) and not (found.is_hedged or self.has("retract")):
            yield Act("voted", found.person(), about=found.person(1))
        elif found := self._find("count"):
            yield Act("count", numbers=found.numbers if len(found.numbers) == 2 else ())
        elif found := self._find("unaware"):
            yield Act("unaware", role=found.role, to=found.listener)

    def _responses(self) -> Iterator[Act]:
        thread = self._thread
        if self.has("unclaim") or self.has("retract"):
            yield from self._taking_back(is_joke=False)
        elif (found := self._find("deal")) and not found.is_hedged:
            victim = self._subject(found, thread.topic)
            if victim not in (None, self._speaker):
                yield Act("accuse", victim)
            partner = thread.partner if thread.in_pack or not found.people else None
            yield Act("deal", partner if found.listener is None else found.listener, about=victim)
        elif (found := self._find("skip")) and not found.is_hedged:
            yield Act("skip", found.listener)
        elif found := self._find("doubt"):
            yield Act("doubt", self._subject(found, self._addressee(found)))
        elif (found := self._find("agree")) and not found.is_hedged:
            yield from self._agreeing(self._subject(found, found.listener), found.is_whole)

    def _agreeing(self, seat: Seat | None, is_whole: bool) -> Iterator[Act]:
        suspects = self._thread.suspects
        if seat not in suspects and seat in suspects.values():  # `+1 bob`, after a call for bob
            yield Act("accuse", seat)
            return
        seat = next(reversed(suspects), self._thread.partner) if seat is None else seat
        suspect = None if seat is None else suspects.get(seat)
        if is_whole and suspect not in (None, self._speaker):
            yield Act("accuse", suspect)
        yield Act("agree", seat, about=suspect if is_whole else None)

    def _taking_back(self, is_joke: bool) -> Iterator[Act]:
        found, last = self._find("retract"), self._thread.own_last
        named = [seat for word in self.words for seat in word.seats if seat != self.called]
        about = self._subject(found, next(iter(named), None)) if found else None
        is_of_a_claim = about is None and any(act.verb in _FINDS for act in last)
        is_denied = is_joke and all(any_of(self.words, kind) for kind in ("me", "not", "role"))
        if self.has("unclaim") or is_of_a_claim or is_denied:
            yield Act("unclaim")
        elif found or (is_joke and last):
            said = (act.target for act in last if act.verb in _STANCES)
            yield Act("retract", about=next(said, None) if about is None else about)

    def _schemes(self) -> Iterator[Act]:
        if (found := self._find("pose")) and (self._thread.in_pack or self.has("back")):
            is_asked = found.listener is not None and not found.people
            yield Act(
                "pose", found.listener if is_asked else self._subject(found, None), found.role
            )
        elif self.has("back"):
            yield Act("back")
        elif self._thread.in_pack and self.has("bus"):
            yield Act("bus")
        elif self._thread.in_pack and (found := self._find("prey")) and not found.is_hedged:
            yield from [Act("accuse", found.person())] if found.person() is not None else []
            yield from [] if self._thread.is_night else [Act("prey", found.person())]

    def _stances(self) -> Iterator[Act]:
        is_answer = self._thread.is_asked
        for verb in ("defend", "accuse"):
            if (found := self._find(verb)) and not found.is_hedged:
                seat = self._subject(found, self._addressee(found))
                if seat is not None and (seat != self._speaker or verb == "defend"):
                    yield Act(verb, seat)
                    return
        if not (self.has("greeting") or self.has("courtesy") or self.has("agree")):
            accused = loosely_accused(self.words, is_answer)
            yield from (Act("accuse", seat) for seat in accused if seat != self._speaker)

    def _short_answer(self) -> Iterator[Act]:
        """`ok` and `no` are chatter, unless something has just been put to the speaker."""
        thread = self._thread
        if (thread.is_proposed or thread.in_pack) and (found := self._whole("assent")):
            yield from self._agreeing(found.listener, is_whole=thread.is_proposed)
        elif (thread.is_proposed or thread.in_pack) and self._whole("refusal"):
            seat, suspect = next(reversed(thread.suspects.items()), (thread.partner, None))
            is_spared = thread.in_pack and suspect is not None
            yield Act("defend", suspect) if is_spared else Act("doubt", seat)
        elif (thread.is_asked or thread.in_pack) and self.has("unsure"):
            yield Act("unsure", thread.partner)
        elif thread.is_asked and self.called is not None and self._gives_a_reason():
            yield Act("accuse", self.called)

    def _gives_a_reason(self) -> bool:
        """`bob, for being so quick`."""
        is_named_first = any_of(self.words[:1], "name") and any_of(self.words[1:2], "pause")
        return is_named_first and any_of(self.words[2:3], "preposition", "pause", "he")

    def _subject(self, found: _Found, otherwise: Seat | None) -> Seat | None:
        return found.person() if found.people else otherwise

    def _addressee(self, found: _Found) -> Seat | None:
        return self._thread.partner if found.listener is None else found.listener

    def _whole(self, cue: Cue) -> _Found | None:
        return found if (found := self._find(cue)) and found.is_whole else None

    def _find(self, cue: Cue) -> _Found | None:
        if cue == self._guessed:
            return self._whole_line(cue)
        if (match := next(self._lexicon.cues.find(cue, self.line), None)) is None:
            return None
        before, after = self.line[: match.start()], self.line[match.end() :]
        beside = re.match(r" @(\d+) ", before) or re.fullmatch(r"\W*@(\d+)\W*", after)
        listener = Seat(int(beside[1])) if beside else self.called
        named = [each for each in match.groups() if each]
        listener = None if f"@{listener}" in named or listener == self._speaker else listener
        roles = re.findall(r"#(\S+)", match[0])
        lead = [self._word(each) for each in re.split(r"[^\w\s@#=]", before)[-1].split()]
        return _Found(
            [self._person(each, listener, before) for each in named],
            listener,
            RoleId(roles[0]) if roles else None,
            _numbers(match[0]),
            is_whole=not re.search(r"[^\W\d]", before + after),
            is_hedged=any_of(lead, "if", "hearsay") or any_of(lead[-3:], "not"),
        )

    def _whole_line(self, cue: Cue) -> _Found:
        """Takes the line for a cue that the classifier has guessed."""
        named = [*dict.fromkeys(word.seats[0] for word in self.words if word.seats)]
        if cue in ("findings", "timing", "why") or (cue == "deal" and self.words[0].seats):
            listener = next(iter(named), None)
        elif cue in _SAID_TO_SOMEONE:
            listener = may_be_meant_for(self.words, None)
        else:
            listener = self.called if named[1:] and cue not in ("flipped", "quiet") else None
        people: list[Seat | None] = [seat for seat in named if seat != listener]
        if not people and any_of(self.words, "he") and cue != "agree":
            people = [self._thread.topic]
        elif not people and any_of(self.words, "me") and cue in ("case", "cleared", "motive"):
            people = [self._speaker]
        if cue in ("accuse", "defend") and len(people) != 1:
            people = [None]
        role = next((word.role for word in self.words if word.role and not word.is_a("wolf")), None)
        numbers = _numbers(self.line) if cue == "findings" else ()
        is_whole = cue == "agree" and len(self.words) <= _SHORT
        return _Found(people[:1], listener, role, numbers, is_whole, is_hedged=False)

    def _person(self, token: str, listener: Seat | None, before: str) -> Seat | None:
        if token.startswith("@"):
            return Seat(int(token[1:]))
        word = self._word(token)
        if word.is_a("me"):
            return self._speaker
        if word.is_a("you"):
            return self._thread.partner if listener is None else listener
        earlier = [each for each in re.findall(r"@(\d+)", before) if int(each) != self.called]
        return Seat(int(earlier[-1])) if earlier else self._thread.topic

    def _word(self, token: str) -> Word:
        return self._lexicon.phrase([token], 0)[0] or Word(token)

    def _tokens(self, word: Word) -> list[str]:
        if word.seats:
            return [f"@{word.seats[0]}"]
        if word.is_a("wolf") and not word.is_a("mild"):
            return [ANY_WOLF]
        return [f"#{word.role}"] if word.role else self._lexicon.cues.plain(word.text)


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"(?<!\S)\d\d?(?= )", text)))


def _overrules(cued: Act, stated: Act) -> bool:
    if cued.verb == "retract":  # `i voted dan, my bad`
        return stated.verb == "accuse" and stated.target == cued.about
    if cued.verb == "agree" and cued.about is not None:  # `ill go with ann on this`
        return stated.verb == "accuse" and stated.target == cued.target
    if cued.verb == "pose":  # `ill claim seer tomorrow`
        return stated.verb in ("claim", "ask")
    return cued.verb == stated.verb == "ask"

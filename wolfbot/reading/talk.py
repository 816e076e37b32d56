"""Finds the acts in a line of talk or in a `!claim`. When in doubt, it finds none."""

import dataclasses
from collections.abc import Iterator, Set
from dataclasses import dataclass, field

from msgspec.structs import replace

from wolfbot.engine.cards import NOT_WOLF, RoleId, Seat
from wolfbot.engine.talk.acts import STANCES, Act, Question
from wolfbot.reading.calls import spoken_to
from wolfbot.reading.clauses import (
    PERSONS,
    QUESTION_WORDS,
    VERDICTS,
    Clause,
    any_of,
    read_clauses,
    sentence_of,
    unknowns,
)
from wolfbot.reading.commas import with_calls_set_off
from wolfbot.reading.lexicon import Lexicon, Word
from wolfbot.reading.looks import is_apart_from_the_looks, is_news, looked_at
from wolfbot.reading.names import Names
from wolfbot.reading.questions import addressee, asked_about, read_question, whose_deed
from wolfbot.reading.second_opinion import with_a_second_opinion
from wolfbot.reading.sentences import line_acts
from wolfbot.reading.spelling import parts
from wolfbot.reading.statements import SUSPICIOUS, TRUSTED, Statement, read_statement
from wolfbot.reading.table_talk import TableTalk
from wolfbot.reading.thread import Thread
from wolfbot.reading.vetoes import vetted
from wolfbot.reading.words import Guess, by_start_or_typo, read_words

MOST_ACTS = 24  # of one line
_MOST_JUDGED = 3  # a longer list is of those who are left, and no charge

_ME = Word("", frozenset({"me"}))


@dataclass(frozen=True)
class Reader:
    """All that is needed to read a line at one table. None of it is secret."""

    lexicon: Lexicon
    names: Names
    wolf: RoleId  # the role of a plain wolf
    wolves: Set[RoleId] = frozenset()  # the roles of the pack
    finders: Set[RoleId] = frozenset()  # the roles that learn what others are
    roles: Set[RoleId] = frozenset()  # those that the ruleset can deal
    thread: Thread = field(default_factory=Thread)

    def words(self, line: str, guess: Guess) -> list[Word]:
        return read_words(line, self.lexicon, self.names, guess)

    def table_talk(self, line: str, speaker: Seat) -> TableTalk:
        words = self.words(line, by_start_or_typo(self.names))
        words = [*with_calls_set_off(words, self.lexicon)]
        # `they` is the other side, unless it follows a name in the channel.
        called = spoken_to(words)
        named = (at for at, word in enumerate(words) if word.seats not in ((), (called,)))
        first = len(words) if self.thread.in_pack else next(named, len(words))
        words[:first] = [_nobodys(word) if word.is_a("they") else word for word in words[:first]]
        return TableTalk(self.lexicon, words, speaker, self.thread)

    def talk(self, line: str, speaker: Seat) -> tuple[Act, ...]:
        talk = self.table_talk(line, speaker)
        return tuple(with_a_second_opinion(talk, self.first_reading(talk)))[:MOST_ACTS]

    def first_reading(self, talk: TableTalk) -> list[Act]:
        def grammar(words: list[Word], thread: Thread) -> tuple[Act, ...]:
            reader = dataclasses.replace(self, thread=thread)
            return reader.acts(words, talk.speaker, is_claim=False)

        return [*_without_repeats(vetted(talk, line_acts(talk, grammar), self.finders))]

    def acts(self, words: list[Word], speaker: Seat, is_claim: bool) -> tuple[Act, ...]:
        """In a `!claim` a bare role is claimed, and every verdict is a finding."""
        clauses = read_clauses(words)
        known = frozenset() if self.thread.own_role else self.thread.reported | self.thread.dead
        is_finding = is_claim or is_news(clauses, known)
        listener = None if is_claim else spoken_to(words)
        acts = list(_Line(self, clauses, speaker, is_claim, is_finding, listener).acts())
        roles = [act.role for act in acts if act.verb == "claim"]
        earlier = [self.thread.own_role] if self.thread.owes_a_result else []
        is_a_finder = any(role in self.finders for role in (*roles, *earlier))
        # `night 1 bob` tells of no look from one who claims to protect.
        has_no_sight = roles and not (is_claim or any(each.has("look") for each in clauses))
        if is_a_finder != is_finding and (is_a_finder or has_no_sight):
            acts = list(_Line(self, clauses, speaker, is_claim, is_a_finder, listener).acts())
        return _without_repeats(acts)[:MOST_ACTS]


def _nobodys(pronoun: Word) -> Word:
    return Word(pronoun.text, pronoun.kinds - {"he"} | {"nobody"})


def _without_repeats(acts: list[Act]) -> tuple[Act, ...]:
    """Keeps only a line's first claim, and one finding or stance on each player. Findings that
    contradict each other were misread."""
    sides = {(act.target, act.wolf) for act in acts if act.verb == "found"}
    acts = [a for a in acts if a.verb != "found" or (a.target, not a.wolf) not in sides]
    found = {target for target, _ in sides}
    kept: dict[object, Act] = {}
    for act in acts:
        if not (act.verb in STANCES and act.target in found):
            verb = "accuse" if act.verb == "defend" else act.verb
            key = verb, act.about if verb == "unclaim" else act.target, act.question
            first = kept.setdefault(key, act)
            if first == replace(act, to=None) or (act.verb in STANCES and act.to is None):
                del kept[key]  # his last word goes last
                kept[key] = replace(act, to=first.to) if act.to is None else act
            elif first.to not in (None, act.to) and first == replace(act, to=first.to):
                kept.setdefault(act.to, act)  # it is said to another too
    return tuple(kept.values())


def _is_about_its_object(clause: Clause) -> bool:
    """After `i checked bob`, `ann thinks bob is sus` and `ann why bob`, `he` is bob."""
    if clause.has("why"):
        return asked_about(clause) is not None
    is_report = clause.has("hearsay") and clause.has(*VERDICTS)
    return is_report or (clause.has("look", "vision") and not clause.has("vote", "voted"))


def _only_hedges(clause: Clause) -> bool:
    return clause.has("think", "maybe") and clause.has_only("me", "think", "maybe", "filler")


def _only_brings_up(clause: Clause) -> bool:
    """`bob?`, `how about bob`."""
    return clause.has_only("name", "filler", "asking", "what", "preposition", "maybe")


@dataclass
class _Line:
    """Reads the clauses in turn, and remembers whom and what the earlier ones spoke of."""

    reader: Reader
    clauses: list[Clause]
    speaker: Seat
    is_claim: bool
    is_finding: bool
    listener: Seat | None
    topic: Word | None = None
    verdict: Word | None = None
    called: Word | None = None
    is_gossip: bool = False  # the topic came up by what he did, and not by a look at him
    is_awaited: bool = False  # the topic has been looked at, and the result is yet to come
    is_deducing: bool = False  # until the sentence ends

    def acts(self) -> Iterator[Act]:
        self.called = next(filter(None, map(addressee, self.clauses)), None)
        self.topic = self._spoken_of() if self.reader.thread.is_continued else None
        is_called_out = False
        for clause in self.clauses:
            if not is_called_out:  # "ann, why did you check bob" is said to ann
                self.called = addressee(clause) or self.called
            is_called_out = clause.has("name") and clause.has_only("name", "filler")
            is_called_out &= not clause.ends_sentence
            names = [word for word in clause.words if word.is_a("name")]
            question = read_question(clause)
            if clause.has("he") and not self.topic:
                is_first = clause.find("he", "name") == clause.find("he")
                self.topic = names[0] if names and not (is_first or question) else self._spoken_of()
            if question:
                yield from self._ask(clause, question)
            elif clause.has("plea") and not clause.has("name", "he", "if", "not"):
                yield Act("defend", self.speaker)
            elif self._is_meant(clause) and (found := read_statement(clause, self.is_finding)):
                yield from self._state(found, clause)
            elif self._proposes(clause, is_called_out):
                yield from (Act("accuse", seat) for name in names[:1] for seat in name.seats)
            elif clause.is_supposed and (told := read_statement(clause, self.is_finding)):
                self.verdict = told.verdict  # for `ann says im a wolf, but im not`
            self.is_deducing &= not clause.ends_sentence
            self._follow(clause, names)

    def _follow(self, clause: Clause, names: list[Word]) -> None:
        """Notes whom the next clause is about. One who was looked at stays so until his result."""
        if clause.has("look", "vision"):
            self.is_gossip = False
        elif names and not self.is_awaited:
            self.is_gossip = clause.has("voted", "hearsay") or clause.unknowns > 0
        else:
            return
        if names:
            self.is_awaited = clause.has("look") and not clause.has(*VERDICTS)
            is_called = names[0].seats == (self.listener,)
            self.topic = names[-1] if is_called or _is_about_its_object(clause) else names[0]
            self.topic = looked_at(clause.words) or self.topic

    def _spoken_of(self) -> Word | None:
        """Whom an earlier line was about."""
        seat = self.reader.thread.topic
        return None if seat is None else Word("", frozenset({"name"}), (seat,))

    def _proposes(self, clause: Clause, is_called_out: bool) -> bool:
        """In `ann, how about bob?` only bob is proposed, and so he is in `not ann, bob`."""
        if not self.reader.thread.is_plotting:
            first = self.clauses[0]
            is_a_refusal = first.has_only("name", "not", "it", "be", "filler") and first.has("not")
            is_the_answer = self.clauses[1:] == [clause] and clause.has_only("name", "filler")
            return is_a_refusal and first.has("name") and is_the_answer
        others = (each for each in self.clauses if each is not clause)
        if is_called_out and any(each.has("name", "you", "who", "why") for each in others):
            return False
        return _only_brings_up(clause)

    def _is_meant(self, clause: Clause) -> bool:
        is_opinion = any_of(clause.words[:1], "me") and any_of(clause.words[1:2], "think")
        is_guess = (is_opinion or clause.has("maybe")) and not clause.has("you", *QUESTION_WORDS)
        is_result = self.is_finding and clause.has("hearsay") and not clause.has(*PERSONS, "if")
        return (is_result or not clause.is_supposed) and (is_guess or not clause.is_question)

    def _ask(self, clause: Clause, question: Question) -> Iterator[Act]:
        is_to_the_topic = clause.has("you") and not (clause.has("he") or self.is_gossip)
        asked = self.called or (self.topic if is_to_the_topic else None)
        concerned = self._seats(asked_about(clause)) if question in ("why", "trust") else ()
        act = Act("ask", question=question, about=concerned[0] if concerned else None)
        if question == "why" and (doer := whose_deed(clause)) and asked in (None, doer):
            *_, last = (word for word in clause.words if word.is_a("name", "me", "he"))
            asked = doer  # he can best answer for himself
            act = replace(act, about=None if last is doer else next(iter(self._seats(last)), None))
        said = [word for word in clause.words if not word.is_a("filler")]
        if self.reader.thread.is_continued and said[-1:] == [asked] and unknowns(said[-2:]):
            # `ann, i did look. why are you protecting bob?`
            asked, act = None, replace(act, about=said[-1].seats[0])
        if asked and len(asked.seats) == 1 and asked.seats[0] != self.speaker:
            yield replace(act, target=asked.seats[0])
        elif question == "suspect" or (question == "trust" and not concerned):
            yield act
        elif not asked and self.reader.thread.partner is not None:
            yield replace(act, target=self.reader.thread.partner)

    def _state(self, statement: Statement, clause: Clause) -> Iterator[Act]:
        verdict = statement.verdict or self.verdict or (None if clause.has("be") else SUSPICIOUS)
        if verdict is None:
            return
        # After `im not wolf`, the negation in `neither is bob` is not a second one.
        self.verdict = None if verdict.text.split() == parts(NOT_WOLF) else verdict
        subject = statement.subject or self._unspoken_subject(verdict, clause)
        is_seen = self.is_finding and not self._is_inferred(statement, subject, clause)
        seats = self._seats(subject)
        self.is_awaited &= seats != self._seats(self.topic)
        for seat in seats if is_seen or len(seats) <= _MOST_JUDGED else ():
            # A `!claim` may hold a finding on the speaker, by name.
            is_own = seat == self.speaker and not (self.is_claim and subject and subject.seats)
            if is_own:
                act = self._of_self(seat, verdict, statement.negated, clause)
            else:
                act = self._of_another(seat, verdict, statement.negated, is_seen, clause)
            if act:
                yield act

    def _is_inferred(self, statement: Statement, subject: Word | None, clause: Clause) -> bool:
        """Beside a finding: `ann or bob is a wolf`, `so bob is one`, `bob is one, i reckon`."""
        if clause.has("think", "maybe") or (subject and subject.is_either):
            return True
        if self.is_claim:
            return False
        at = self.clauses.index(clause)
        named = self.topic if subject and subject.is_a("he") else subject
        if named and is_apart_from_the_looks(named, clause, self.clauses):
            return True
        if clause.has("hence") and at > 0 and subject is not None and subject.seats:
            self.is_deducing = self.topic is None or subject.seats != self.topic.seats
        if self.is_deducing:
            return True
        if clause.has("claim") and not clause.has("look", "vision"):
            return True  # `ann is the only witch claim`
        following = self.clauses[at + 1 :][:1]
        if not clause.ends_sentence and any(map(_only_hedges, following)):
            return True
        return self.is_gossip and not statement.subject

    def _unspoken_subject(self, verdict: Word, clause: Clause) -> Word | None:
        """In `seer here` it is the speaker, and in `checked bob, wolf` it is bob."""
        claim = clause.find("claim")
        if claim is not None:
            is_own = any_of(clause.words[claim:], "role") or self.is_finding
            return _ME if is_own and not clause.has("please") else None  # `seer claim` asks
        if clause.has("here") and verdict.is_a("role", "clear"):
            return None if clause.has("who") else _ME
        is_charge = verdict.is_a("wolf", "suspicious")
        before = self.clauses[: self.clauses.index(clause)][-1:]
        is_of_his_deed = self.is_gossip and any(any_of(c.words[:2], "you") for c in before)
        if self.called and is_charge and is_of_his_deed:
            return self.called  # `ann you jumped on bob, so scummy`
        if self.topic or (self.called and is_charge):
            is_terse = self.is_finding or is_charge or not verdict.is_a("role")
            return (self.topic or self.called) if is_terse else None
        if verdict.is_a("wolf") and clause.has("not") and len(self.clauses) == 1:
            return _ME
        following = self.clauses[self.clauses.index(clause) + 1 :][:1]
        is_called = any(each.has("you") and not each.has("me") for each in following)
        if is_called and not (clause.ends_sentence or self.is_claim):
            return None  # `harlot, did you visit anyone?`
        is_last = clause.ends_sentence or clause is self.clauses[-1]
        is_bare = not clause.has("article", "be", "it", "wolf") and (is_last or self.is_finding)
        # `ouch, seer and harlot`
        is_bare &= not any(each.has("role") and not each.has(*PERSONS) for each in before)
        return _ME if verdict.is_a("role") and (self.is_claim or is_bare) else None

    def _seats(self, subject: Word | None) -> tuple[Seat, ...]:
        if subject and subject.is_a("me"):
            return (self.speaker,)
        thread = self.reader.thread
        if subject and subject.is_a("you"):
            is_just_named = thread.is_continued or self.topic != self._spoken_of()
            subject = self.called or (self.topic if is_just_named else None)
            if not subject and thread.partner is not None:
                return (thread.partner,)
        elif subject and subject.is_a("he"):
            subject = self.topic
            if subject and subject.seats == (self.listener,) and not self.is_finding:
                subject = self._spoken_of() or subject  # `ann, lets vote her out`
        return subject.seats if subject else ()

    def _of_self(self, seat: Seat, verdict: Word, negated: bool, clause: Clause) -> Act | None:
        if negated:
            return Act("defend", seat) if self._is_bad(verdict) else None
        if self._is_bad(verdict) and not self.is_claim:
            is_ironic = any(each.has("irony") or each.is_question for each in self.clauses)
            is_ironic |= any(each.unknowns for each in sentence_of(clause, self.clauses))
            if (
                is_ironic
                or clause.has("name", "now")
                or not clause.has("me")
                or verdict.is_a("suspicious")
            ):
                return None
        is_vouched_for = verdict in clause.words[-2:-1] and any_of(clause.words[-1:], "clear")
        if is_vouched_for and verdict.role in self.reader.finders:  # `im seer cleared`
            return Act("defend", seat)
        if role := verdict.role or (self.reader.wolf if verdict.is_a("wolf") else None):
            is_figure_of_speech = verdict.is_a("common") and role not in self.reader.roles
            lead = clause.words[: clause.find("me")]  # `he acts like im the seer`
            is_imputed = any_of(lead, "he") or (any_of(lead, "name") and any_of(lead, "be"))
            is_doubtful = is_figure_of_speech or is_imputed or clause.has("maybe", "think")
            return None if is_doubtful and not self.is_claim else Act("claim", role=role)
        return Act("defend", seat) if verdict.is_a("clear") and verdict is not TRUSTED else None

    def _of_another(
        self, seat: Seat, verdict: Word, negated: bool, is_seen: bool, clause: Clause
    ) -> Act | None:
        is_bad = self._is_bad(verdict)
        is_side = is_bad or verdict.is_a("clear")
        is_opinion = verdict is TRUSTED or verdict.is_a("suspicious")
        if not (is_side or (is_seen and not negated)):
            is_said_to_be = clause.has("be") and not clause.has("claim")
            return self._of_a_claimer(seat, verdict, negated) if is_said_to_be else None
        if is_seen and not is_opinion:
            wolf = is_bad != negated
            side = self.reader.wolf if wolf else NOT_WOLF
            return Act("found", seat, side if negated else verdict.role or side, wolf=wolf)
        return Act("accuse" if is_bad != negated else "defend", seat)

    def _of_a_claimer(self, seat: Seat, verdict: Word, negated: bool) -> Act | None:
        """`bob is the real seer` takes his side, if he says so too."""
        thread = self.reader.thread
        holder = thread.holders.get(verdict.role) if verdict.role else None
        is_his = holder == seat or {holder, seat} <= thread.disputed
        return (
            Act("accuse" if negated else "defend", seat) if is_his and not thread.in_pack else None
        )

    def _is_bad(self, verdict: Word) -> bool:
        return verdict.is_a("wolf", "suspicious") or verdict.role in self.reader.wolves

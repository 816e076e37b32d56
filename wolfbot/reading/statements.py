"""Reads what one clause says of one person: `bob is a wolf`, `vote bob`, `its not me`.

Little matters but the order of the person and the verdict on him, so a verb or a negation may stand
wherever a language puts it. An unknown word in the wrong place stops the reading.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from wolfbot.reading.clauses import (
    LIGHT,
    PERSONS,
    VERBS,
    VERDICTS,
    Clause,
    any_of,
    is_noun_phrase,
    only,
    unknowns,
)
from wolfbot.reading.lexicon import Kind, Word

SUSPICIOUS = Word("", frozenset({"suspicious"}))
TRUSTED = Word("", frozenset({"clear"}))

_BESIDE_A_VERDICT: tuple[Kind, ...] = (*VERDICTS, "vision", "claim", "here")
_MOST_UNKNOWN = 3  # between a person and a word like `suspicious`


@dataclass(frozen=True)
class Statement:
    subject: Word | None  # None in a fragment, like `so scummy`
    verdict: Word | None  # None if the last verdict is meant again, as in `bob is not`
    negated: bool = False


def read_statement(clause: Clause, is_finding: bool) -> Statement | None:
    """Findings are terse, like `bob good`, and may be in the past."""
    return (
        _verdict(clause, is_finding)
        or _killing(clause)
        or _verb(clause)
        or _it_is(clause)
        or _short_answer(clause.words)
    )


def _verdict(clause: Clause, is_finding: bool) -> Statement | None:
    words = clause.words
    places = [at for kind in VERDICTS for at, word in enumerate(words) if word.is_a(kind)]
    for at in places:
        verdict, after = words[at], words[at + 1 :]
        if verdict.is_a("mild") and not _is_end(after):
            continue
        if verdict.is_a("vote") and any_of(after[:1], *PERSONS):  # `ann should hang bob`
            continue
        if clause.has("past") and not (is_finding or verdict.is_a("suspicious")):
            return None
        if found := _subject_after(words, at, is_finding) or _subject_before(words, at, is_finding):
            return found
        rest = (*words[:at], *after)
        is_terse = is_finding and not any_of(rest, "hence")  # but not `so two wolves are left`
        known = [word for word in rest if not word.is_unknown] if is_terse else rest
        is_fragment = only(known, *LIGHT, *_BESIDE_A_VERDICT, "it", "hearsay") and not unknowns(
            after
        )
        if is_fragment and (is_finding or not verdict.is_a("mild")):
            return Statement(None, verdict, _is_negated(rest))
    return None


def _is_end(after: Sequence[Word]) -> bool:
    return any_of(after[:1], "vision") or only(after, *LIGHT, "vision", "me", "think")


def _subject_after(words: Sequence[Word], at: int, is_finding: bool) -> Statement | None:
    """`the wolf is bob`, `im suspicious of bob`."""
    verdict, before = words[at], words[:at]
    takes_object = verdict.is_a("suspicious") or any_of(words[at + 1 : at + 2], "vision")
    takes_object |= is_finding and any_of(before, "me")  # `i got a wolf on bob`
    links: tuple[Kind, ...] = ("be", "preposition", "vision") if takes_object else ("be",)
    gap = _leading_light_words(words[at + 1 :], *links)
    subject = words[at + 1 + len(gap) :]
    has_subject = any_of(before, "he", "you") or (any_of(before, "name") and any_of(before, "be"))
    has_subject |= any_of(before[-1:], "name") and any_of(gap, "preposition")  # `ann lied to bob`
    # `liar bob`, `creo que miente bob`
    is_called = (
        verdict.is_a("suspicious") and len(words) == at + 2 and only(before, *LIGHT, "think")
    )
    if has_subject or not (any_of(gap, *links) or is_called):
        return None
    if verdict.is_a("mild") and not any_of(gap, "vision"):
        return None
    if not any_of(subject[:1], *PERSONS) or unknowns(subject[1:2]) or any_of(gap, "than"):
        return None
    return Statement(subject[0], verdict, _is_negated(words))


def _subject_before(words: Sequence[Word], at: int, is_finding: bool) -> Statement | None:
    persons = [i for i in range(at) if words[i].is_a(*PERSONS) and not _is_voted_for(words, i)]
    if not persons:
        return None
    start, verdict, after = persons[-1], words[at], words[at + 1 :]
    subject, gap, tail = words[start], words[start + 1 : at], _leading_light_words(after)
    negated = _is_negated((*_trailing_known_words(words[:start]), subject, *gap, *tail))
    if any_of(gap, "who") or (negated and (unknowns(gap) or any_of(gap, *VERBS))):
        return None
    if _is_doubted(words[:start]) or _is_of_a_belonging(gap, verdict):
        return None
    if _is_an_object(words[:start]) and not is_finding:
        return None
    if negated and verdict.is_a("clear") and any_of(gap[-1:], "filler"):
        return None  # `bob isnt really cleared`
    is_linked = any_of((subject, *gap, *tail), "be")
    if verdict.is_a("suspicious") and not subject.is_a("me"):
        suspects_another = any_of(after[:1], "preposition") and any_of(after[1:2], "name", "he")
        suspects_another &= not any_of(after[:1], "than")
        is_near = unknowns(gap) <= _MOST_UNKNOWN and (is_linked or not verdict.is_a("mild"))
        fits = is_near and not suspects_another
    elif not only([w for w in gap if not w.is_unknown], *LIGHT, *_BESIDE_A_VERDICT):
        fits = False
    elif verdict.is_a("mild"):
        fits = not unknowns(gap) and not subject.is_a("me") and (is_linked or is_finding)
    elif not is_linked:
        fits = not unknowns((*gap, *after[:1]))
    elif subject.is_a("me"):  # `im a poor little villager`, but not `im hunting wolves`
        article = next((i for i, word in enumerate(gap) if word.is_a("article")), len(gap))
        fits = unknowns(gap) < _MOST_UNKNOWN and not unknowns(gap[:article])
        fits &= not any_of(after[:1], "voted")  # `i got the seer killed`
    else:
        fits = unknowns(gap) <= 1
    return Statement(subject, verdict, negated) if fits else None


def _is_an_object(lead: Sequence[Word]) -> bool:
    """Bob is not the subject in `the case on bob is fake`, nor in `ann made bob look bad`."""
    is_governed = unknowns(lead[-1:]) > 0 and any_of(lead[-3:], "name", "that")
    return is_governed or (len(lead) > 1 and lead[-1].is_a("preposition"))


def _is_doubted(lead: Sequence[Word]) -> bool:
    """In `i dont consider bob a wolf` the unknown verb may or may not pass the negation on."""
    return any_of(lead[-2:-1], "not") and lead[-1].is_unknown


def _is_of_a_belonging(gap: Sequence[Word], verdict: Word) -> bool:
    """`bob's cat is evil`. Only a word like `scummy` reflects on the owner."""
    is_owned = bool(gap) and gap[0].text == "=" and unknowns(gap[1:2]) > 0 and any_of(gap[2:], "be")
    return is_owned and (verdict.is_a("mild") or not verdict.is_a("suspicious"))


def _killing(clause: Clause) -> Statement | None:
    """`bob killed ann` accuses bob; `bob was killed` does not."""
    said = [word for word in clause.words if not word.is_a("filler", "maybe")]
    said = said[2:] if any_of(said[1:2], "think") and said[0].is_a("me") else said
    if not (len(said) == 3 and said[0].is_a("name", "me", "you", "he") and not any_of(said, "be")):
        return None
    is_killing = any_of(said[1:], "slew") and any_of(said[1:], "name", "he")
    return Statement(said[0], SUSPICIOUS, _is_negated(said)) if is_killing else None


def _verb(clause: Clause) -> Statement | None:
    """`vote bob`, `i dont trust bob`; but `ann is voting bob` is only news."""
    words = clause.words
    verbs = [at for at, word in enumerate(words) if word.is_a("vote", "suspect", "trust")]
    if not verbs or clause.has("past"):
        return None
    # In `i believe we should vote bob` the first verb only brings in the second.
    at = next((at for at in verbs if not words[at].is_a("think")), verbs[0])
    verb = words[at]
    doers = [i for i in range(at) if words[i].is_a(*PERSONS)]
    between = _leading_light_words(words[at + 1 :], "preposition", "vote")
    end = at + 1 + len(between)
    if end < len(words) and words[end].is_a(*PERSONS):
        target = words[end]
        rest = words[end + 1 :]
        if verb.is_a("think", "mild") and not only(rest, *LIGHT, "preposition"):
            return None
        if verb.is_a("mild") and (not target.is_a("name") or any_of(between, "that")):
            return None
        if not doers and is_a_topic(rest):
            return None
        if not _is_own_or_urged(words[:at], doers, verb):
            return None
    elif first := _object_first(words, at):
        target, end = first, at
    else:
        return None
    negated = _is_negated((*words[: end + 1], *_leading_light_words(words[end + 1 :])))
    if negated and clause.unknowns > 1:
        return None
    return Statement(target, TRUSTED if verb.is_a("trust") else SUSPICIOUS, negated)


def is_a_topic(rest: Sequence[Word]) -> bool:
    """`lynching bob is a mistake` and `voting bob gets us nothing` call for no vote."""
    is_judged = any_of(rest[:1], "be") and rest[0].text != "="
    return is_judged or (unknowns(rest[:1]) > 0 and any_of(rest[-1:], "not"))


def _object_first(words: Sequence[Word], at: int) -> Word | None:
    """The object in `de bob no me fío`, or the verb itself where it holds one: `te creo`."""
    is_fronted = any_of(words[:1], "preposition") and any_of(words[1:2], "name")
    if not only((*words[2 * is_fronted : at], *words[at + 1 :]), "me", "not", "filler"):
        return None
    if is_fronted and not words[at].is_a("voted"):
        return words[1]
    return words[at] if words[at].is_a("you", "he") else None


def _is_own_or_urged(lead: Sequence[Word], doers: Sequence[int], verb: Word) -> bool:
    """Whether the speaker does it, or calls on someone to."""
    if not doers:
        is_count = verb.is_a("voted") and not only(lead, *LIGHT)  # `3 votes on bob`
        return not (is_count or any_of(lead, "wolf", "role", "nobody"))
    if only([lead[at] for at in doers], "me", "we"):
        return unknowns(lead[doers[-1] :]) <= 2
    if unknowns(lead[doers[0] :]):
        return False
    own = lead[doers[-1] :]
    is_urged = verb.is_a("vote") and not any_of((*own, verb), "be", "voted", "auxiliary")
    return own[0].is_a("me", "we") or is_urged


def _it_is(clause: Clause) -> Statement | None:
    words, at = clause.words, clause.find("it")
    if at is None or not clause.has("be") or is_noun_phrase(words[:at]):
        return None
    persons = [i for i, word in enumerate(words) if word.is_a(*PERSONS)]
    named = next((i for i in persons if i > at), persons[-1] if persons else None)
    if named is None:
        return None
    first, last = sorted((at, named))
    gap, following = words[first + 1 : last], words[last + 1 : last + 2]
    if not only(gap, *LIGHT) or any_of((*gap, *following), "mild"):
        return None
    if any(word.text == "=" or word.is_a("that", "who", "me") for word in following):
        return None
    if unknowns(following) and not any_of(words[:first], "think", "maybe"):
        return None
    if named < at and not only(words[last + 1 :], *LIGHT):
        return None
    negated = _is_negated((*_trailing_known_words(words[:first]), *words[first : last + 1]))
    negated ^= _is_negated(_leading_light_words(words[last + 1 :]))
    return Statement(words[named], SUSPICIOUS, negated)


def _short_answer(words: Sequence[Word]) -> Statement | None:
    """`bob is not`, `not me`, `maybe bob`, `i think bob`."""
    said = [word for word in words if not word.is_a("filler")]
    persons = [word for kind in ("name", "me") for word in said if kind in word.kinds]
    if not persons or not only(said, "name", "me", "think", "maybe", "not", "be"):
        return None
    if any_of(said, "past") and not any_of(said, "not"):
        return None  # `bob was first`
    if any_of(said[-1:], "think") and not any_of(said, "me"):
        return None  # `bob, think`
    is_musing = any_of(said[:1], "me") and any_of(said[1:2], "think")  # `im thinking bob`
    if any_of(said[is_musing:], "be"):
        return Statement(persons[0], None, _is_negated(said))
    if any_of(words, "think", "maybe", "sure") and any_of(said, "name"):
        return Statement(persons[0], SUSPICIOUS, _is_negated(said))
    if len(said) == 2 and said[0].is_a("not"):
        return Statement(persons[0], None, negated=True)
    return None


def _is_voted_for(words: Sequence[Word], at: int) -> bool:
    before = (word for word in reversed(words[:at]) if not word.is_a("preposition"))
    return next(before, words[at]).is_a("vote", "voted") and not words[at].is_a("be")


def _is_negated(words: Sequence[Word]) -> bool:
    """Two negations cancel, unless one is also a filler, as in `no es lobo tampoco`."""
    firm = sum(word.is_a("not") and not word.is_a("filler") for word in words)
    return firm % 2 == 1 if firm else any_of(words, "not")


def _leading_light_words(words: Sequence[Word], *more: Kind) -> Sequence[Word]:
    return list(takewhile(lambda word: word.is_a(*LIGHT, *more), words))


def _trailing_known_words(words: Sequence[Word]) -> Sequence[Word]:
    return words[max((i + 1 for i, word in enumerate(words) if word.is_unknown), default=0) :]

"""Whom a sentence is said to, as against whom it is about."""

from collections.abc import Sequence
from itertools import dropwhile, pairwise, takewhile

from wolfbot.engine.cards import Seat
from wolfbot.reading.clauses import QUESTION_WORDS, VERBS, any_of, only, unknowns
from wolfbot.reading.lexicon import Kind, Word

_AFTER_A_CALL: tuple[Kind, ...] = (
    *("pause", "question_mark", "you", "we", "me", "he", "they", "if", "that", *QUESTION_WORDS),
    *("defence", "opinion", "findings"),
)
_AFTER_A_SUBJECT: tuple[Kind, ...] = ("be", "voted", "hearsay", "and", "or")
_MARKS: tuple[Kind, ...] = ("stop", "pause", "question_mark")
_BEFORE_AN_OBJECT: tuple[Kind, ...] = (
    *(*VERBS, "preposition", "be", "article", "and", "or", "not"),
    *("hearsay", "think", "maybe", "why", "what"),
)
_LONGEST_CALL = 6  # words


def spoken_to(words: Sequence[Word]) -> Seat | None:
    """`ann, it's bob`, `ann did you sleep`, `what do you say ann`."""
    words = list(dropwhile(lambda word: word.is_a("and", "but"), words))
    said = [
        word for word in words if not word.is_a("filler", "stop") or word.is_a("asking", "that")
    ]
    if any_of(said[:1], "name") and _goes_on_to_him(said[1:], words):
        return said[0].seats[0]
    is_second = any_of(said[1:2], "name") and said[0].is_unknown
    is_second &= any_of(said[2:3], "pause", "asking")  # `gg ann, vote her`, `ooh ann did you`
    if is_second and any_of(said[3:4], "vote", "you", *QUESTION_WORDS):
        return said[1].seats[0]
    said = [word for word in said if not word.is_a("question_mark")]
    if len(said) > 1 and said[-1].is_a("name"):
        is_listed = any_of(said[-3:-2], "name") and only(said[-4:-3], "pause", "be", "not")
        is_an_afterthought = any_of(words, "you") and _follows_an_adverb(words, said[-1])
        is_an_afterthought &= not said[-2].is_a(*_BEFORE_AN_OBJECT, "name")
        is_set_off = said[-2].text == "," and not is_listed
        if is_set_off or is_an_afterthought or said[-2].is_a("you", "please"):
            return said[-1].seats[0]
    return None


def _goes_on_to_him(rest: Sequence[Word], words: Sequence[Word]) -> bool:
    """Whether what follows a name that opens a sentence is said to him, and not of him."""
    first = rest[:1]
    if only(first, *_AFTER_A_CALL) or (any_of(first, "asking") and any_of(rest[1:2], "you")):
        return True
    if any_of(first, "auxiliary"):  # `ann didnt you`, but not `ann didnt vote`
        return any_of(rest[1:2], "you", "we", "me")
    if any_of(first, "it") and any_of(first, "be") and rest[1:]:  # `ann its up to us`
        return True
    if any_of(first, "article") and unknowns(rest[1:2]):  # `ann the fact is`
        return True
    if any_of(first, "vote", "not", "think") and not any_of(first, "voted", "be"):
        return True
    if any_of(first, "trust") and any_of(first, "mild"):  # `ann leave bob alone`
        return True
    is_told_of = any_of(first, *_AFTER_A_SUBJECT, "look")
    # `ann tried to save bob, right?`
    is_told_of |= any_of(rest[1:], "name") and not (first[0].kinds or any_of(rest, "you"))
    # `ann gave no reason and you copied it`
    run = list(takewhile(lambda word: not word.is_a("and", "but"), words))
    is_put = any_of(run, "you", "please") or any_of(words, "question_mark")
    return is_put and not is_told_of


def _follows_an_adverb(words: Sequence[Word], name: Word) -> bool:
    """`why didnt you say so earlier ann`."""
    return any(after is name and word.is_a("filler") for word, after in pairwise(words))


def hailed(words: Sequence[Word]) -> Seat | None:
    """Also a name that ends a short opening, as in `nice try ann, but`."""
    words = list(dropwhile(lambda word: word.is_a("and", "but"), words))
    if (seat := spoken_to(words)) is not None:
        return seat
    for before, word, after in zip(words[1:], words[2:], words[3:], strict=False):
        if word.seats and before.text == after.text == "," and any_of(words, "you"):
            return word.seats[0]  # `what you did, ann, was`
    opening = list(takewhile(lambda word: not word.is_a(*_MARKS) or word.text.isalpha(), words))
    if not (1 < len(opening) <= _LONGEST_CALL and opening[-1].seats):
        return None
    *lead, name = opening
    is_an_object = any_of(lead[-1:], *_BEFORE_AN_OBJECT) or any_of(lead, "name")
    is_an_object |= (
        any_of(lead, "me", "we", "he", "role", "asking") and lead[-1].is_unknown
    )  # `i prefer bob`
    return None if is_an_object else name.seats[0]


def all_hailed(words: Sequence[Word]) -> list[Seat]:
    """Also `ann and bob, you two awake?`"""
    words = list(dropwhile(lambda word: word.is_a("filler") and not word.is_a("asking"), words))
    lead = list(takewhile(lambda word: word.is_a("name", "pause", "and"), words))
    following = [word for word in words[len(lead) :] if not word.is_a("asking")][:1]
    is_set_off = any_of(lead[-1:], "pause") and sum(word.is_a("name") for word in lead) > 1
    is_a_prompt = any_of(following, "question_mark") and not any_of(lead, "and")  # `ann, bob?`
    if is_a_prompt or any_of(following, "you", "we", *QUESTION_WORDS) or (is_set_off and following):
        return [seat for word in lead for seat in word.seats] or _one(hailed(words))
    return _one(hailed(words))


def _one(seat: Seat | None) -> list[Seat]:
    return [] if seat is None else [seat]


def may_be_meant_for(words: Sequence[Word], partner: Seat | None) -> Seat | None:
    """Who should say so if the line means nothing to him. This is readier than `spoken_to`."""
    if (seat := hailed(words)) is not None:
        return seat
    said = [word for word in words if not word.is_a("filler", "stop", "pause", "question_mark")]
    names = [word for word in said if word.is_a("name")]
    if any_of(said[:1], "name") and not any_of(said[1:2], *_AFTER_A_SUBJECT, "auxiliary"):
        return said[0].seats[0]
    is_put = any_of(words, "you") or any_of(words[-1:], "question_mark")
    is_an_object = any_of(said[-2:-1], "preposition", *VERBS)
    if names and (is_put or len(said) <= 3) and names[-1] is said[-1] and not is_an_object:
        return names[-1].seats[0]
    return partner if any_of(words, "you") else None

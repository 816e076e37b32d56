"""Finds a charge in a line that the grammar cannot parse."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from wolfbot.engine.cards import Seat
from wolfbot.reading.clauses import PERSONS, QUESTION_WORDS, any_of, only, unknowns
from wolfbot.reading.lexicon import Kind, Word
from wolfbot.reading.statements import is_a_topic

_IN_DOUBT: tuple[Kind, ...] = (
    *("not", "if", "hearsay", "past", "clear", "trust", "role", "look", "nobody", "plea"),
    *(*QUESTION_WORDS, "question_mark", "opinion", "findings", "defence"),
)
_MOST_BARE = 2  # more names than this are a roll call
_LONGEST = 14  # words in a sentence. In a longer one, a charge may be about anything


def loosely_accused(words: Sequence[Word], is_answer: bool) -> Iterator[Seat]:
    """A bare name, or the one player in a sentence that has a charge and nothing to soften it."""
    said = [word for word in words if not (is_answer and word.is_a("question_mark"))]
    if only(said, "name", "maybe", "sure", "stop", "and", "or"):
        seats = {seat for word in said for seat in word.seats}
        yield from sorted(seats) if len(seats) <= _MOST_BARE else ()
        return
    for _, group in groupby(words, lambda word: word.is_a("stop", "but")):
        sentence = list(group)
        named = {seat for word in sentence for seat in word.seats}
        firm = [word for word in sentence if not word.is_a("mild", "wolf")]
        if len(named) != 1 or len(sentence) > _LONGEST or any_of(firm, *_IN_DOUBT):
            continue
        at = next(at for at, word in enumerate(sentence) if word.seats)
        before, after = sentence[:at], sentence[at + 1 :]
        if any_of(sentence[:1], "asking") or (any_of(after[:1], "asking") and any_of(after, "you")):
            continue
        if any_of(after[:1], "article", "that"):  # `bob the miller looks guilty`
            continue
        # `those voting bob are sus`, `the case on bob is fake`
        is_an_object = any_of(before[-1:], "vote", "voted", "preposition")
        is_charged = _is_charged(after) and not is_an_object
        is_a_doer = unknowns((*before[-1:], *after[:1])) == 2  # `vote whoever bob picks`
        if is_charged or (_is_urged_against(before) and not (is_a_doer or is_a_topic(after))):
            yield from named


def _is_charged(after: Sequence[Word]) -> bool:
    """`bob types like a total wolf`, but not `bob thinks ann is a wolf`."""
    for at, word in enumerate(after):
        if word.is_a("me", "we", "think", "voted", "vote", "suspect"):
            return False
        if word.is_a("suspicious", "wolf") and not word.is_a("mild"):
            is_described = any_of(after[:at], "be") and not any_of(after[:at], "preposition")
            is_described &= after[0].text != "="
            return word.is_a("suspicious") or (
                is_described and not any_of(after[at + 1 :], *PERSONS)
            )
    return False


def _is_urged_against(before: Sequence[Word]) -> bool:
    """`i say we all just vote that bob`."""
    near = [word for word in before[-3:] if not word.is_a("mild", "voted")]
    is_own = not any_of(before, "you", "he", "wolf")
    return (
        is_own
        and any_of(near, "vote", "suspect")
        and not any_of(near[-1:], "pause", "and", *PERSONS)
    )

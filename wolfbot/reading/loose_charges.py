"""What a name means in a line that the grammar cannot parse: a call to him, or a charge."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, groupby, pairwise, takewhile

from wolfbot.engine.cards import Seat
from wolfbot.reading.clauses import PERSONS, QUESTION_WORDS, VERBS, any_of, only, unknowns
from wolfbot.reading.lexicon import Kind, Word
from wolfbot.reading.statements import is_a_topic

_IN_DOUBT: tuple[Kind, ...] = (
    *("not", "if", "hearsay", "past", "clear", "trust", "role", "look", "nobody", "plea"),
    *(*QUESTION_WORDS, "question_mark", "opinion", "findings", "defence"),
)
_AFTER_A_CALL: tuple[Kind, ...] = (
    *("pause", "question_mark", "you", "we", "me", "he", "if", "that", *QUESTION_WORDS),
    *("defence", "opinion", "findings"),
)
_AFTER_A_SUBJECT: tuple[Kind, ...] = ("be", "voted", "hearsay", "and", "or")
_MARKS: tuple[Kind, ...] = ("stop", "pause", "question_mark")
_BEFORE_AN_OBJECT: tuple[Kind, ...] = (
    *(*VERBS, "preposition", "be", "article", "and", "or", "not"),
    *("hearsay", "think", "maybe", "why", "what"),
)
_LONGEST_CALL = 6  # words
_MOST_BARE = 2  # more names than this are a roll call
_LONGEST = 14  # words in a sentence. In a longer one, a charge may be about anything


def spoken_to(words: Sequence[Word]) -> Seat | None:
    """`ann, it's bob`, `ann did you sleep`, `what do you say ann`."""
    said = [
        word for word in words if not word.is_a("filler", "stop") or word.is_a("asking", "that")
    ]
    is_put = any_of(words, "you", "question_mark", "please")
    if any_of(said[:1], "name"):
        following = said[1:2]
        # `ann its up to us`, `ann the fact is`; but not `ann it is`, nor `ann the wolf`
        opens_anew = any_of(following, "it") and any_of(following, "be") and len(said) > 2
        opens_anew |= any_of(following, "article") and unknowns(said[2:3]) > 0
        is_set_off = opens_anew or only(following, *_AFTER_A_CALL)
        is_urged = any_of(following, "vote", "not", "think") and not any_of(
            following, "voted", "be"
        )
        is_told_of = any_of(following, *_AFTER_A_SUBJECT, "look")
        if any_of(following, "auxiliary"):
            is_urged = is_put = any_of(said[2:3], "you", "we", "me")
        # `ann tried to save bob, right?`
        is_told_of |= any_of(said[2:], "name") and not (following[0].kinds or any_of(said, "you"))
        if is_set_off or is_urged or (is_put and not is_told_of) or _asks_you(said[1:3]):
            return said[0].seats[0]
    is_second = any_of(said[1:2], "name") and said[0].is_unknown and any_of(said[2:3], "pause")
    if is_second and any_of(said[3:4], "vote", "you", *QUESTION_WORDS):  # `gg ann, vote her`
        return said[1].seats[0]
    said = [word for word in said if not word.is_a("question_mark")]
    if len(said) > 1 and said[-1].is_a("name"):
        is_listed = any_of(said[-3:-2], "name")
        is_an_afterthought = any_of(words, "you") and _follows_an_adverb(words, said[-1])
        is_an_afterthought &= not said[-2].is_a(*_BEFORE_AN_OBJECT, "name")
        is_set_off = said[-2].text == "," and not is_listed
        if is_set_off or is_an_afterthought or said[-2].is_a("you", "please"):
            return said[-1].seats[0]
    return None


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
    is_an_object |= any_of(lead, "me", "we", "he", "role") and lead[-1].is_unknown  # `i prefer bob`
    return None if is_an_object else name.seats[0]


def all_hailed(words: Sequence[Word]) -> list[Seat]:
    """Also `ann and bob, you two awake?`."""
    lead = list(takewhile(lambda word: word.is_a("name", "pause", "and"), words))
    following = [word for word in words[len(lead) :] if not word.is_a("asking")][:1]
    is_set_off = any_of(lead[-1:], "pause") and sum(word.is_a("name") for word in lead) > 1
    if any_of(following, "you", "we", *QUESTION_WORDS) or (is_set_off and following):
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


def _asks_you(words: Sequence[Word]) -> bool:
    return any_of(words[:1], "asking") and any_of(words[1:], "you")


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
        is_voted_for = any_of(before[-1:], "vote", "voted")  # `those voting bob are sus`
        is_charged = _is_charged(after) and not is_voted_for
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

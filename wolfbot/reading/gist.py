"""Finds what a line touches on. That is easy even where its point is not, so a computer that has
missed the point can still speak to the subject."""

from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import Literal

from wolfbot.engine.cards import Seat
from wolfbot.engine.talk.gist import MATTERS, Gist, Mark, Matter
from wolfbot.reading.calls import all_hailed
from wolfbot.reading.clauses import any_of
from wolfbot.reading.sentences import SHORT, sentences_of
from wolfbot.reading.table_talk import TableTalk

_MOST_NAMED = 6
# These give a line no subject.
_IN_PASSING: tuple[Literal["the_kill", "the_odds"], ...] = ("the_kill", "the_odds")
_ASKING: tuple[Literal["who", "why"], ...] = ("who", "why")


def gist_of(line: TableTalk) -> tuple[Gist, ...]:
    thread = line.thread
    gists: list[Gist] = []
    lately = [thread.earlier_topic, thread.topic]  # whom `he` may mean, the likeliest last
    listeners: set[Seat | None] = {None, line.speaker}
    for words in sentences_of(line.words):
        talk = TableTalk(line.lexicon, words, line.speaker, thread)
        called = _called(talk)
        listeners.update(called)
        named = [seat for seat in dict.fromkeys(_spoken_of(talk)) if seat not in listeners]
        opening = [*takewhile(lambda word: listeners.issuperset(word.seats), words)]
        if any_of(opening if gists else () if named else words, "he"):
            meant = [seat for seat in lately if seat is not None and seat not in listeners][-1:]
            named = [*dict.fromkeys((*meant, *named))]
        lately = [*named[:1]]
        gists.append(Gist(tuple(named[:_MOST_NAMED]), tuple(_signs(talk)), tuple(called)))
    return tuple(gists)


def _called(talk: TableTalk) -> list[Seat]:
    called, opening = all_hailed(talk.words), [seat for w in talk.words[:2] for seat in w.seats]
    if not called and talk.listener in opening and len(talk.named_before(MATTERS)) > 1:
        called = opening[:1]  # `ann listen bob was too quick`
    return [seat for seat in called if seat not in talk.thread.dead]


def _spoken_of(talk: TableTalk) -> Iterator[Seat]:
    """By name, and then by a role that is his."""
    yield from (seat for word in talk.words for seat in word.seats)
    roles = (word.role for word in talk.words if word.role and not word.is_a("wolf", "clear"))
    holders = [talk.thread.holders[role] for role in roles if role in talk.thread.holders]
    # Said to one of two who claim it, the role is his.
    yield from (seat for seat in holders if not {seat, talk.listener} <= talk.thread.disputed)


def _signs(talk: TableTalk) -> Iterator[Matter | Mark]:
    matters = [each for each in MATTERS if talk.has(each)]
    if "on_waiting" in matters and talk.has("skip"):
        matters.remove("on_waiting")  # he is for it, so he holds it against nobody
    if "on_votes" in matters and talk.count("own_vote") >= talk.count("on_votes"):
        matters.remove("on_votes")
        yield "own_vote"
    yield from matters
    if any(
        w.is_a("suspicious", "wolf", "vote", "suspect") and not w.is_a("mild") for w in talk.words
    ):
        yield "charge"
    yield from (each for each in _IN_PASSING if talk.has(each))
    if len(talk.words) > SHORT:
        yield "long"
    if talk.is_of_himself:
        yield "me"
    if any_of(talk.words, "you") or (any_of(talk.words, "we") and all_hailed(talk.words)[1:]):
        yield "you"
    if talk.is_question:
        yield "question"
        yield from (word for word in _ASKING if any_of(talk.words, word))
    if talk.has("choice") or any(
        word.is_a("or") and following.seats for word, following in pairwise(talk.words)
    ):
        yield "either"

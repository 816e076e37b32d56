"""Whether a line tells of the speaker's look at a player, which makes findings of its verdicts."""

from collections.abc import Sequence, Set
from itertools import pairwise

from wolfbot.engine.cards import Seat
from wolfbot.reading.clauses import (
    PERSONS,
    Clause,
    any_of,
    is_a_roles,
    is_had,
    only,
    sentence_of,
    unknowns,
)
from wolfbot.reading.lexicon import Word


def _own_looks(clauses: Sequence[Clause]) -> list[Clause]:
    """In `ann claimed seer, checked bob` the look is ann's. `wolves hit bob n1` has none."""
    looks, is_anothers = [], False
    for clause in clauses:
        if _tells_of_a_look(clause) and (clause.has("me") or not is_anothers):
            looks.append(clause)
        is_anothers |= clause.is_supposed and clause.has("name", "he") and clause.has("role")
        is_anothers |= any_of(clause.words[:1], "wolf") and clause.words[-1].is_unknown
        is_anothers &= not (clause.ends_sentence or clause.has("me"))
    return looks


def is_news(clauses: Sequence[Clause], known: Set[Seat]) -> bool:
    """`bob came back a wolf` is only a reminder, if bob is among those who are `known`."""
    looks = _own_looks(clauses)
    named = (seat for clause in clauses for word in clause.words for seat in word.seats)
    return bool(looks) and (known.isdisjoint(named) or any(c.has("me", "look") for c in looks))


def looked_at(words: Sequence[Word]) -> Word | None:
    """Bob, in `i checked bob instead of ann`."""
    return next((name for verb, name in pairwise(words) if verb.is_a("look") and name.seats), None)


def is_apart_from_the_looks(subject: Word, clause: Clause, clauses: Sequence[Clause]) -> bool:
    """Ann is only his opinion, in `i checked bob, hes clean. ann is a wolf`."""
    looks = (each for each in _own_looks(clauses) if each.has("look"))
    seen = {seat for each in looks for word in each.words for seat in word.seats}
    if not (seen and subject.seats) or seen.intersection(subject.seats):
        return False
    return not any(each.has("look", "vision") for each in sentence_of(clause, clauses))


def _tells_of_a_look(clause: Clause) -> bool:
    """`i checked bob`, `my vision`; not `ann checked bob`, nor `checked the fridge`."""
    at = clause.find("look", "vision")
    if at is None or clause.is_question or clause.is_supposed or clause.has("vote", "voted"):
        return False
    if clause.words[at].is_a("vision"):
        lead = clause.words[:at]
        # `ann has a result`, `ann's results`, `a seer check on bob`
        is_anothers = is_a_roles(lead) or (is_had(lead) and any_of(lead, "name", "he", "you"))
        is_anothers |= any(word.text == "=" for word in lead[-1:])
        is_anothers &= not any_of(lead, "me")
        # `bob was attacked night one`, `i healed bob night one`
        is_an_event = any(
            (word.is_a("past", "me") and verb.is_unknown) for word, verb in pairwise(clause.words)
        )
        return clause.unknowns < 2 and not (is_anothers or is_an_event)
    lead = clause.words[:at]
    is_his_own = only([word for word in lead if word.is_a(*PERSONS)][:1], "me")
    if is_a_roles(lead) or not is_his_own or any_of(lead, "not"):
        return False
    if clause.words[at].is_a("mild") and _goes_on(clause.words[at + 2 :]):
        return False  # `i saw bob hesitate`, `i saw bob at the shops`
    if clause.has("me") and clause.has_only("me", "look") and not clause.has("mild"):
        return True  # `bob is clean, i checked`
    return clause.has("name", "he", "you") and clause.unknowns < 2


def _goes_on(words: Sequence[Word]) -> bool:
    is_placed = any_of(words[:1], "preposition") or unknowns(words[:1]) > 0
    return is_placed and unknowns(words) > 0

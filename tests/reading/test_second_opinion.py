"""The classifier that checks whom a long line is against, and the commas that are put back."""

from collections import Counter
from dataclasses import replace

import pytest

from tests.reading.test_long_lines import DAY, cases, written
from tests.reading.trials import marked, reader
from wolfbot.engine.talk.acts import FINDS, STANCES
from wolfbot.reading import second_opinion
from wolfbot.reading.second_opinion import NEITHER, stance_in, with_a_second_opinion


def scored(read):
    """How many stances are heard rightly, and how many wrongly."""
    heard = (
        (stance_in(read(talk, acts), seat), meant)
        for talk, acts, meanings in marked("held_out_stances.txt")
        for seat, meant in meanings.items()
    )
    counts = Counter(stance == meant for stance, meant in heard if stance != NEITHER)
    return counts[True], counts[False]


def test_on_lines_that_it_has_not_seen_more_are_heard_rightly_and_no_greater_share_wrongly():
    (right, wrong), (before, wrong_before) = scored(with_a_second_opinion), scored(lambda _, a: a)
    assert right > before
    assert wrong / right <= wrong_before / before


@pytest.mark.parametrize("sure_of", [*STANCES, NEITHER])
def test_it_has_no_say_in_a_claim_or_a_finding(sure_of, monkeypatch):
    def finds():
        line = "im the seer, i checked ivo last night and he is a villager. hazel is a wolf too"
        return [act for act in replace(reader(), thread=DAY).talk(line, 0) if act.verb in FINDS]

    before, odds = finds(), dict.fromkeys((*STANCES, NEITHER), 0) | {sure_of: 1}
    monkeypatch.setattr(second_opinion, "chances", lambda *_: odds)
    assert before
    assert finds() == before


@cases("""
    hazel ignore the shouting, who is it => hazel, ignore the shouting, who is it
    ivo is good, hazel unvote him => ivo is good. hazel, unvote him
    hazel waiting does not help us at all => hazel, waiting does not help us at all
    me? what did i do hazel => me? what did i do, hazel
""")
def test_a_call_needs_no_comma(said, meant):
    assert written(DAY, said) == written(DAY, meant)
    assert "hazel" in written(DAY, said)

"""Hearing what people say."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.reading.trials import PLAYERS, heard, labelled, reader
from tests.support.recorded_games import CATALOGUE
from wolfbot.reading.talk import MOST_ACTS

READER = reader()


def test_every_labelled_line_is_heard_as_it_was_meant():
    results = [(said, heard(READER, said), meant) for said, meant in labelled("talk.txt")]
    assert [(said, got) for said, got, meant in results if got != meant] == []


def test_of_lines_that_it_was_not_fitted_to_most_are_heard_and_few_wrongly():
    results = [(heard(READER, said), meant) for said, meant in labelled("held_out.txt")]
    right = sum(len(got & meant) for got, meant in results)
    assert right >= 0.9 * sum(len(got) for got, _ in results)
    assert right >= 0.8 * sum(len(meant) for _, meant in results)


@pytest.mark.parametrize(
    ("theme", "said", "meant"),
    [
        ("mafia", "detective here, otto is mob", {"claim seer", "found otto wolf"}),
        ("mafia", "im the private eye", {"claim investigator"}),
        ("starship", "marta is a mimic, eject her", {"accuse marta"}),
        ("starship", "just an ensign", {"claim villager"}),
        ("starship", "ivo is crew", {"defend ivo"}),
    ],
)
def test_a_themes_own_words_are_heard(theme, said, meant):
    assert heard(reader(theme=theme), said) == meant


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("he is a wolf", set()),
        ("@he is a wolf", {"accuse he"}),
        ("he: why?", {"ask he why"}),
        ("hunter is sus", {"accuse hunter"}),
        ("im the hunter", {"claim hunter"}),
        ("[a]|away's a wolf", {"accuse [a]|away"}),
        ("ＩＴ’Ｓ \u200eJÖRG！", {"accuse jörg"}),
        ("hel is a wolf", set()),
    ],
)
def test_nicks_that_are_words_or_are_hard_to_type(said, meant):
    players = ["sam", "he", "helen", "helga", "Hunter", "[a]|away", "Jörg"]
    assert heard(reader(players), said) == meant


LISTS = [v for k, v in CATALOGUE.themes["default"].wordings.items() if k.startswith("reading.")]
# Each kind is as likely as any other, however few words it has.
WORDS = st.sampled_from([", ".join(each).split(", ") for each in LISTS]).flatmap(st.sampled_from)
MARKS = st.sampled_from([*"?.,:=-'\"@", "'s", "ﷺ", "ß" * 99])
JUNK = st.text(st.characters(), max_size=9)


@given(st.lists(WORDS | st.sampled_from(PLAYERS) | MARKS | JUNK, max_size=14), st.integers(1, 50))
def test_no_line_raises_or_names_a_seat_that_is_not_there(words, times):
    acts = READER.talk(" ".join(words) * times, 0)
    assert len(acts) <= MOST_ACTS
    assert {act.target for act in acts} <= {None, *range(len(PLAYERS))}

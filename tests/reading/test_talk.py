"""Hearing what people say."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.reading.train import train
from tests.reading.trials import PLAYERS, all_heard, heard, labelled, reader
from tests.support.recorded_games import CATALOGUE
from wolfbot.engine.talk.acts import Act
from wolfbot.files.written_acts import read_act, write_act
from wolfbot.reading import guesswork
from wolfbot.reading.classifier import chances, features
from wolfbot.reading.cues import CUES
from wolfbot.reading.talk import MOST_ACTS
from wolfbot.reading.thread import Thread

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


def test_table_talk_is_heard_as_its_kind_and_chatter_as_nothing():
    results = [(said, all_heard(READER, said), meant) for said, meant in labelled("table_talk.txt")]
    assert [said for said, got, meant in results if not meant <= got or (got and not meant)] == []


@pytest.mark.parametrize(
    ("thread", "said", "meant"),
    [
        (Thread(topic=3), "hes sus", {"accuse ivo"}),
        (Thread(topic=3), "she is fine", {"defend ivo"}),
        (Thread(suspects={1: 3}), "same", {"accuse ivo", "agree otto"}),
        (Thread(suspects={1: 3, 2: 4}), "+1 otto", {"accuse ivo", "agree otto"}),
        (Thread(suspects={1: 0}), "agreed", {"agree otto"}),
        (Thread(suspects={1: 3}), "ok", set()),
        (Thread(suspects={1: 3}, is_proposed=True), "ok", {"accuse ivo", "agree otto"}),
        (Thread(partner=1, topic=1, earlier_topic=3), "do you trust him", {"ask otto suspect"}),
        (Thread(partner=1, claimer=2), "results?", {"ask hazel role"}),
        (Thread(echoes={"nose": 2}), "a nose, hm", {"doubt hazel"}),
        (Thread(last_request=Act("deal", 1, about=3)), "hazel you too", {"deal hazel"}),
        (Thread(suspects={1: 3}), "ivo is right", {"agree ivo"}),
        (Thread(is_asked=True, topic=1), "um ivo, bc he was so quick", {"accuse ivo"}),
        (Thread(1, suspects={1: 3}, in_pack=True), "ivo is fine", {"accuse ivo", "agree otto"}),
        (Thread(1, in_pack=True, is_night=True), "a talker, like ivo", {"accuse ivo"}),
        (Thread(), "so who's the seer here", {"ask all holder"}),
        (Thread(own_role="seer"), "no im not the seer", {"unclaim all"}),
        (Thread(own_role="seer", owes_a_result=True), "ivo is a wolf", {"found ivo wolf"}),
        (Thread(own_role="seer", owes_a_result=True), "ivo sounds guilty", {"accuse ivo"}),
        (Thread(own_role="seer"), "ivo is a wolf", {"accuse ivo"}),
        (Thread(topic=3), "gg otto, just vote her", {"accuse ivo"}),
        (Thread(), "otto unvote", {"defend sam"}),
        (Thread(partner=1), "you're all making a mistake", {"defend sam"}),
        (Thread(), "ok otto, i'll go with you", {"agree otto"}),
        (Thread(partner=1), "guardian who did you protect", {"ask all holder"}),
        (Thread(), "oh no", set()),
        (Thread(is_alone=True), "oh no", {"lament all"}),
        (Thread(partner=1), "why not?", {"ask otto why"}),
        (Thread(own_last=(Act("claim", role="seer"),)), "jk", {"unclaim all"}),
        (Thread(own_last=(Act("accuse", 3),)), "jk", {"retract all"}),
    ],
)
def test_a_line_leans_on_those_before_it(thread, said, meant):
    assert all_heard(replace(READER, thread=thread), said) == meant


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("lovely day. otto you hammered ivo. why", "voted otto about ivo; ask otto why ivo"),
        ("so, otto and his hat. thats a wolf", "accuse otto"),
        ("my bad on ivo. hazel is lying", "accuse hazel"),
        ("otto you voted hazel day 2, still think its her?", "ask otto trust hazel"),
        ("otto said ivo was a wolf. explain", "ask otto why ivo"),
        ("otto convince me its not you", "ask otto defence"),
        ("otto, hazel, who do you suspect", "ask otto suspect; ask hazel suspect"),
        ("otto, the cake is nice. hazel why me", "ask hazel why sam"),
        ("hazel why me? otto, you have been odd", "ask hazel why sam; accuse otto"),
        ("otto why did you drop marta and vote hazel?", "ask otto why"),
    ],
)
def test_a_long_line_is_read_by_its_sentences_and_the_dead_are_background(said, meant):
    acts = replace(READER, thread=Thread(dead=frozenset({3}))).talk(said, 0)
    assert "; ".join(write_act(act, PLAYERS) for act in acts).lower().replace(".bot", "") == meant


@pytest.mark.parametrize(
    "said",
    [
        *("no seer here", "so no guardian", "seer first", "ok so both claim seer"),
        *("i got the seer killed", "as a villager you should vote", "who is the seer here"),
        *("rough night. guardian, did you visit anyone?", "the dead seer saw otto as a wolf"),
        "otto was attacked night one and healed, so he's clean",
    ],
)
def test_a_role_that_is_only_spoken_of_is_not_claimed(said):
    assert not {"claim", "found"} & {act.verb for act in READER.talk(said, 0)}


@pytest.mark.parametrize("cue", CUES)
def test_no_guess_of_the_classifier_makes_or_withdraws_a_claim(cue, monkeypatch):
    monkeypatch.setattr(guesswork, "guess_cue", lambda *_, **__: cue)
    leaning = replace(READER, thread=Thread(own_last=(Act("claim", role="seer"),)))
    verbs = {act.verb for act in leaning.talk("blah otto blah seer blah", 0)}
    assert not verbs & {"claim", "found", "unclaim"}


def test_training_gives_the_same_weights_each_time_and_learns_its_lines():
    lines = [("so then otto", "accuse"), ("lovely weather", "chatter")]
    model, talk = train(lines), READER.table_talk("so then hazel", 0)
    assert model == train(lines)
    assert chances(model.weights, features(talk.line, talk.words, model.known))["accuse"] > 0.6


@pytest.mark.parametrize(
    ("theme", "said", "meant"),
    [
        ("de", "was spricht gegen otto?", "ask all case"),
        ("de", "wie viele wölfe gibt es noch", "ask all stakes"),
        ("de", "otto, du bist so still", "quiet otto"),
        ("de", "hazel, wähl otto mit mir", "deal hazel"),
        ("de", "das ist kein grund", "doubt all"),
        ("de", "ivo hat recht", "agree ivo"),
        ("es", "¿qué hay contra otto?", "ask all case"),
        ("es", "somos 5 contra 3", "count all"),
        ("es", "otto está muy callado", "quiet otto"),
        ("es", "hazel, vota a otto conmigo", "deal hazel"),
        ("es", "eso no es una razón", "doubt all"),
        ("es", "lo retiro", "retract all"),
    ],
)
def test_other_languages_have_table_talk_too(theme, said, meant):
    assert meant in all_heard(reader(theme=theme), said)


def test_every_act_is_read_back_as_it_was_written():
    book = CATALOGUE.themes["default"].book
    acts = [act for said, _ in labelled("table_talk.txt") for act in READER.talk(said, 0)]
    assert [a for a in acts if read_act(write_act(a, PLAYERS), PLAYERS, book) != a] == []


def test_most_table_talk_that_it_was_not_fitted_to_is_heard_and_most_chatter_is_not():
    lines = labelled("held_out_talk.txt")
    talk = [bool(READER.talk(said, 0)) for said, meant in lines if meant]
    chatter = [not READER.talk(said, 0) for said, meant in lines if not meant]
    assert sum(talk) >= 0.85 * len(talk)
    assert sum(chatter) >= 0.85 * len(chatter)

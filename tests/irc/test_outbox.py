"""What waits to be sent is bounded, and a flooder's share comes last."""

import pytest

from wolfbot.irc.people.identity import visitor
from wolfbot.irc.sending.flood_control import SHUT_OUT, FloodControl
from wolfbot.irc.sending.outbox import (
    LONGEST_YIELD,
    MOST_FOR_ALL_ASKERS,
    MOST_FOR_ONE_ASKER,
    Outbox,
    Rank,
)
from wolfbot.table.line import Line


@pytest.fixture
def askers():
    return FloodControl(lambda: 0)


@pytest.fixture
def outbox(askers):
    return Outbox(askers, lambda lines: None, lambda: 0)


def reply(asker, text):
    return Line("#a", asker, text, "reply", asker=asker)


def texts(outbox):
    return [letter.text for letter in outbox.waiting("#a")]


def test_one_asker_keeps_only_his_latest_answers_and_displaces_nothing(outbox):
    outbox.post([Line("#a", "flooder", "card", "card")])
    outbox.post([reply("ann", "answer")])
    for number in range(200):
        outbox.post([reply("flooder", str(number))])
    assert texts(outbox) == ["card", "answer", *map(str, range(200 - MOST_FOR_ONE_ASKER, 200))]


def test_many_askers_together_are_bounded(outbox):
    for number in range(MOST_FOR_ALL_ASKERS + 20):
        outbox.post([reply(f"clone {number}", "answer")])
    assert len(texts(outbox)) == MOST_FOR_ALL_ASKERS


def test_one_chat_line_repeated_to_someone_away_is_bounded(outbox):
    for _ in range(200):
        outbox.post([Line("#a", "away", "again", "chat", asker="flooder")])
    assert len(texts(outbox)) == MOST_FOR_ONE_ASKER


def test_a_newer_line_on_a_topic_replaces_the_unsent_one(outbox):
    for text in ("old", "new"):
        outbox.post([Line("#a", "ann", text, "secret", topic="pack")])
    assert texts(outbox) == ["new"]


def test_public_lines_go_first_and_cards_in_no_fixed_order(outbox):
    cards = [Line("#a", str(seat), str(seat), "card") for seat in range(17)]
    outbox.post([*cards, Line("#a", None, "night", "narration")])
    assert texts(outbox)[0] == "night"
    assert texts(outbox)[1:] != [card.text for card in cards]


def test_answers_overtake_a_card_but_not_for_ever(askers):
    now = 0
    outbox = Outbox(askers, lambda lines: None, lambda: now)
    outbox.post([Line("#a", "bob", "card", "card")])
    outbox.post([reply("ann", "answer")])
    assert min(outbox.waiting("#a"), key=outbox.rank).text == "answer"
    now = LONGEST_YIELD + 1
    assert min(outbox.waiting("#a"), key=outbox.rank).text == "card"


def test_a_flooder_is_shut_out_and_his_answers_wait_for_everyones(outbox, askers):
    assert sum(askers.admit("flooder") for _ in range(100)) == SHUT_OUT
    assert askers.admit("ann")
    outbox.post([reply("flooder", "x")])
    outbox.post([reply("ann", "y")])
    assert [outbox.rank(letter) for letter in outbox.waiting("#a")] == [Rank.SPARE, Rank.REPLY]


def test_a_flooder_outside_the_channel_gains_nothing_by_changing_nicks(askers):
    disguises = [visitor(f"nick{number}", "same@host") for number in range(100)]
    assert sum(askers.admit(person.id) for person in disguises) == SHUT_OUT
    assert sum(askers.should_warn(person.id) for person in disguises) == 1


def test_a_stored_line_is_forgotten_only_with_its_last_piece(askers):
    forgotten = []
    outbox = Outbox(
        askers, lambda lines: forgotten.extend(line.id for line in lines if line.id), lambda: 0
    )
    outbox.post([Line("#a", "ann", "head rest", "card", id=7)])
    (letter,) = outbox.waiting("#a")
    for piece, expected in ((outbox.split_off(letter, "head", "rest"), []), (letter, [7])):
        outbox.discard([piece])
        outbox.write_off_finished()
        assert forgotten == expected

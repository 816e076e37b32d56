"""What waits to be sent is bounded, and a flooder's share comes last."""

from typing import get_args

import pytest

from wolfbot.irc.people.identity import visitor
from wolfbot.irc.sending.flood_control import FloodControl
from wolfbot.irc.sending.line import Line
from wolfbot.irc.sending.outbox import (
    Outbox,
)
from wolfbot.irc.sending.priority import OF_KIND, Priority
from wolfbot.table.notice import Kind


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


def priorities(outbox):
    return [outbox.priority(item, {"ann", "bob", "flooder"}) for item in outbox.waiting("#a")]


def in_order(outbox):
    places = map(outbox.place, outbox.waiting("#a"), priorities(outbox))
    return [text for _, text in sorted(zip(places, texts(outbox), strict=True))]


def test_every_kind_that_was_ever_stored_has_a_priority():
    released = {"narration", "talk", "card", "secret", "reply", "chat", "aside"}
    assert released <= set(get_args(Kind)) == set(OF_KIND)


def test_prompts_go_before_replies_and_chat_however_long_those_have_waited(askers):
    now = 0
    outbox = Outbox(askers, lambda lines: None, lambda: now)
    for kind in ("chat", "secret", "reply"):
        outbox.post([Line("#a", "ann", kind, kind, asker="ann")])
    now = 1000
    outbox.post([Line("#a", "bob", "prompt", "prompt")])
    assert in_order(outbox)[0] == "prompt"


def test_votes_yield_to_prompts_but_keep_their_place_before_narration(outbox):
    outbox.post([Line("#a", None, "votes", "talk"), Line("#a", "bob", "prompt", "prompt")])
    assert in_order(outbox) == ["prompt", "votes"]
    outbox.post([Line("#a", None, "verdict", "narration")])
    assert in_order(outbox) == ["votes", "verdict", "prompt"]


def test_the_answer_to_a_move_goes_before_chat_however_much_its_player_has_talked(outbox, askers):
    for _ in range(20):
        askers.admit("ann")
    outbox.post([Line("#a", "ann", "chat", "chat", asker="bob")])
    outbox.post([Line("#a", "ann", "sure?", "answer", asker="ann")])
    assert in_order(outbox) == ["sure?", "chat"]


def test_bystanders_get_the_spare_budget_the_most_modest_first_but_admins_do_not(outbox, askers):
    askers.note_admin("boss")
    for asker in ("pest", "pest", "pest", "passer-by"):
        askers.admit(asker)
    for asker in ("pest", "passer-by", "boss"):
        outbox.post([reply(asker, asker)])
    assert priorities(outbox) == [Priority.SPARE, Priority.SPARE, Priority.REPLY]
    assert in_order(outbox) == ["boss", "passer-by", "pest"]


def test_one_asker_keeps_only_his_latest_answers_and_displaces_nothing(outbox):
    outbox.post([Line("#a", "flooder", "card", "card")])
    outbox.post([reply("ann", "answer")])
    for number in range(200):
        outbox.post([reply("flooder", str(number))])
    assert texts(outbox) == ["card", "answer", *map(str, range(176, 200))]


def test_many_askers_together_are_bounded(outbox):
    for number in range(1020):
        outbox.post([reply(f"clone {number}", "answer")])
    assert len(texts(outbox)) == 1000


def test_one_chat_line_repeated_to_someone_away_is_bounded(outbox):
    for _ in range(200):
        outbox.post([Line("#a", "away", "again", "chat", asker="flooder")])
    assert len(texts(outbox)) == 24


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
    assert in_order(outbox)[0] == "answer"
    now = 20.5
    assert in_order(outbox)[0] == "card"


def test_a_flooder_is_shut_out_and_his_answers_wait_for_everyones(outbox, askers):
    assert sum(askers.admit("flooder") for _ in range(100)) == 20
    assert askers.admit("ann")
    outbox.post([reply("flooder", "x")])
    outbox.post([reply("ann", "y")])
    assert priorities(outbox) == [Priority.SPARE, Priority.REPLY]


def test_a_flooder_outside_the_channel_gains_nothing_by_changing_nicks(askers):
    disguises = [visitor(f"nick{number}", "same@host") for number in range(100)]
    assert sum(askers.admit(person.id) for person in disguises) == 20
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


@pytest.mark.parametrize(
    ("asked", "kind", "priority"),
    [
        (3, "reply", Priority.REPLY),
        (4, "reply", Priority.CHORE),
        (8, "reply", Priority.CHORE),
        (9, "reply", Priority.SPARE),
        (4, "aside", Priority.SPARE),
        (8, "answer", Priority.ANSWER),
        (9, "answer", Priority.NOTE),
    ],
)
def test_the_more_a_player_asks_the_longer_he_waits(outbox, askers, asked, kind, priority):
    for _ in range(asked):
        askers.admit("ann")
    outbox.post([Line("#a", "ann", "text", kind, asker="ann")])
    assert priorities(outbox) == [priority]


def test_a_bystander_does_not_hold_up_the_games_own_lines_about_him(outbox):
    for kind in ("talk", "narration"):
        outbox.post([Line("#a", None, kind, kind, asker="stranger")])
    assert priorities(outbox) == [Priority.SPARE, Priority.PUBLIC]


@pytest.mark.parametrize(("line_cost", "seconds"), [(1, 3), (2, 6), (0.001, 0.2)])
def test_a_flood_is_forgiven_at_the_servers_pace_and_the_next_gets_its_own_warning(
    line_cost, seconds
):
    now = 0
    askers = FloodControl(lambda: now)
    assert sum(askers.admit("ann", is_patient=True) for _ in range(100)) == 60
    assert askers.should_warn("ann")
    askers.follow_server(line_cost)
    now = 51 * seconds
    assert (askers.load("ann"), askers.should_warn("ann")) == (pytest.approx(9), False)
    now = 100 * seconds
    assert (askers.load("ann"), askers.should_warn("ann")) == (0, True)


def test_of_very_many_askers_those_who_asked_longest_ago_are_forgotten(askers):
    for asker in ["ann", "bob", "ann", *map(str, range(1999))]:
        askers.admit(asker)
    assert (askers.load("ann"), askers.load("bob")) == (2, 0)


@pytest.mark.parametrize(
    ("first", "second", "left"),
    [("reply", "reply", 1), ("answer", "answer", 1), ("reply", "answer", 2), ("chat", "chat", 2)],
)
def test_the_same_answer_waits_only_once(outbox, first, second, left):
    for kind in (first, second):
        outbox.post([Line("#a", "ann", "text", kind)])
    assert len(outbox) == left


def test_what_is_owed_to_an_asker_goes_with_a_channel_that_is_no_longer_served(outbox):
    outbox.post([reply("ann", "text"), Line("#b", "cat", "text", "chat", asker="bob")])
    assert [outbox.owes(asker) for asker in ("ann", "bob", "cat")] == [True, True, False]
    outbox.keep_only(["#b"])
    assert (outbox.owes("ann"), outbox.owes("bob")) == (False, True)


def test_the_first_piece_of_a_long_line_keeps_its_place_and_goes_stale_with_it(outbox):
    marks = {"room": "wolves", "game": 3, "turn": 2, "asker": "bob"}
    outbox.post([Line("#a", "ann", "head rest", "chat", **marks)])
    head = outbox.split_off(outbox.waiting("#a")[0], "head", "rest")
    assert head.line == Line("#a", "ann", "head", "chat", stands_alone=True, **marks)
    assert texts(outbox) == in_order(outbox) == ["head", "… rest"]

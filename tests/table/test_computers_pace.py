"""When a table calls on its computers, and what it shows them. Here they do as the test says."""

from itertools import pairwise
from typing import NamedTuple

import pytest

from tests.support.club import SEVEN, Club
from wolfbot.computer.knowing.study import study
from wolfbot.computer.player import Cue
from wolfbot.engine.moves import Remark, Say, Vote
from wolfbot.engine.view import View
from wolfbot.table.flow import computer_seats

STEP = 0.25
WES, WYN, SAM, GUS, ANN, BOB, CAT = range(7)


class Call(NamedTuple):
    at: float
    kind: str
    seat: int
    view: View
    cue: Cue


class Puppets:
    """`moves` has those that a seat will make, one at each call of a kind."""

    def __init__(self, monkeypatch, people=("ann",), cards=SEVEN, first_phase="day", **more):
        self.calls, self.moves, self.made = [], {}, []
        monkeypatch.setattr(computer_seats, "make_player", self._make)
        computers = [name for name in cards if name not in people]
        self.club = Club(computer_level="easy").deal(
            cards, computers=computers, first_phase=first_phase, confirm=False, **more
        )
        any(study(self.club.state.ruleset))  # or the first game of many roles would wait for it

    def wait(self, seconds):
        self.club.wait(seconds, STEP)
        return self

    def times(self, kind):
        return sorted({call.at for call in self.calls if call.kind == kind})

    def _make(self, level, seat, seed, book):
        self.made.append((level, seed, book))
        return _Puppet(self, seat)


class _Puppet:
    def __init__(self, puppets, seat):
        self._puppets, self._seat = puppets, seat

    def observe(self, event):
        assert event.reaches(self._seat)

    def __getattr__(self, kind):
        def call(view, cue):
            puppets = self._puppets
            puppets.calls.append(Call(puppets.club.table.now - STEP, kind, self._seat, view, cue))
            left = puppets.moves.get((kind, self._seat))
            moves = left.pop(0) if left else ()
            return moves if isinstance(moves, tuple) else [moves]

        return call


@pytest.fixture
def longest(monkeypatch):
    """Every pause is as long as it may be."""
    monkeypatch.setattr("random.Random.uniform", lambda _, least, most: most)


@pytest.mark.parametrize(
    ("pick", "day", "talks", "acts"),
    [
        (min, 300, [3, 5], [10, 12, 15]),
        (max, 300, [6, 10], [19, 23, 28]),
        (max, 60, [3, 5], [9.5, 11.5, 14]),
    ],
)
def test_a_day_has_pauses_for_reading_which_shrink_with_it(monkeypatch, pick, day, talks, acts):
    monkeypatch.setattr("random.Random.uniform", lambda _, *ends: pick(ends))
    puppets = Puppets(
        monkeypatch,
        cards=dict(list(SEVEN.items())[2:], wes="werewolf"),
        people=["ann", "bob", "cat", "gus", "wes"],
        timers={"day": day},
    )
    puppets.moves = {("talk", 0): [Remark(0, "hunch", 1)], ("act", 0): [Vote(0, 1)]}
    puppets.wait(acts[-1] + STEP)
    assert puppets.times("talk")[:2] == talks
    assert [
        *puppets.times("act")[:1],
        *puppets.times("talk")[2:3],
        *puppets.times("act")[1:],
    ] == acts


def test_once_the_people_have_voted_the_computers_are_three_times_as_quick(monkeypatch, longest):
    puppets = Puppets(monkeypatch)
    puppets.club.say("ann", "!vote wes")
    assert puppets.wait(6).times("act") == [5]


def test_at_night_they_are_asked_every_second_and_told_when_time_runs_short(monkeypatch, longest):
    puppets = Puppets(monkeypatch, first_phase="night", timers={"night": 120}).wait(93)
    times = puppets.times("act")
    assert (times[0], {b - a for a, b in pairwise(times)}) == (2, {1})
    assert {(call.at > 89, call.cue) for call in puppets.calls} == {
        (False, Cue(0, frozenset({ANN}))),
        (True, Cue(1, frozenset({ANN}))),
    }


def test_all_play_at_the_channels_level_from_one_seed_that_is_not_the_deals(monkeypatch):
    made = [set(Puppets(monkeypatch, seed=seed).wait(7).made) for seed in (1, 2)]
    [(level, seed, book)], [(_, other_seed, _)] = made
    assert (level, book.stock.wolf) == ("easy", "werewolf")
    assert len({1, 2, seed, other_seed, None}) == 5


def test_whoever_is_named_is_asked_first_and_one_replies_at_a_time(monkeypatch, longest):
    puppets = Puppets(monkeypatch).wait(5)
    puppets.moves = {("reply", seat): [Remark(seat, "denial", ANN)] for seat in (GUS, BOB)}
    puppets.calls.clear()
    puppets.club.say("ann", "bob is a wolf")
    puppets.wait(7)
    assert puppets.calls[0][:3] == (7, "reply", BOB)
    assert (puppets.times("reply"), puppets.times("talk")) == ([7, 9, 11], [11])


@pytest.mark.parametrize(
    ("at", "text", "round_"),
    [
        (100, "bob is a wolf", 0),
        (100, "bob why?", 3),
        (181, "bob is a wolf", 3),
        (181, "!claim seer", 0),
    ],
)
def test_an_argument_in_good_time_or_any_claim_opens_minds_again(monkeypatch, at, text, round_):
    puppets = Puppets(monkeypatch)
    puppets.club.wait(at, step=1)
    puppets.club.say("ann", text)
    puppets.calls.clear()
    assert puppets.wait(2.5).calls[0].cue.round == round_


@pytest.mark.parametrize(
    ("topic", "day", "pause"),
    [("question", 600, 20), ("last_words", 150, 10), ("hunch", 300, 4)],
)
def test_a_person_who_is_asked_something_gets_time_to_answer(
    monkeypatch, longest, topic, day, pause
):
    puppets = Puppets(monkeypatch, timers={"day": day})
    puppets.moves = {("talk", SAM): [Remark(SAM, topic, ANN)]}
    assert puppets.wait(27).times("talk")[:2] == [6, 6 + pause]


def test_once_he_has_answered_he_is_not_waited_for(monkeypatch, longest):
    puppets = Puppets(monkeypatch)
    puppets.moves = {("talk", SAM): [Remark(SAM, "question", ANN)]}
    puppets.wait(10).club.say("ann", "bob is a wolf")
    assert puppets.wait(4).times("talk")[:2] == [6, 12]


@pytest.mark.parametrize(("at", "wait"), [(0, 20), (200, 20), (275, 0)])
def test_no_person_hangs_unwarned_while_the_day_has_time(monkeypatch, at, wait):
    puppets = Puppets(monkeypatch, timers={"day": 300})
    club = puppets.club
    club.say("ann", "!vote bob")
    club.wait(at, step=1)
    puppets.moves = {("act", seat): [Vote(seat, ANN)] * 9 for seat in (WES, WYN, SAM, GUS)}
    while len(club.state.votes) < 4 and club.state.phase == "day":
        puppets.wait(STEP)
    began = club.table.now
    while club.state.phase == "day":
        puppets.wait(STEP)
    said = [entry.move.topic for entry in club.table.log if isinstance(entry.move, Remark)]
    assert said == ["last_words"] * bool(wait)
    assert wait <= club.table.now - began < wait + 8


def test_the_packs_chat_is_answered_and_holds_up_nothing_that_others_can_see(monkeypatch, longest):
    puppets = Puppets(monkeypatch, people=["wes"]).wait(5)
    puppets.moves = {("reply", WYN): [Remark(WYN, "prey_agreed", CAT)]}
    puppets.club.msg("wes", "lets eat cat")
    assert (puppets.wait(3).times("reply"), puppets.times("talk")) == ([2, 7], [6])
    last = puppets.club.lines[-1]
    assert (last.to, last.kind, last.room, last.turn) == ("wes", "chat", "wolves", 1)


def test_a_computer_that_has_no_new_words_says_so_if_asked_and_otherwise_nothing(monkeypatch):
    puppets = Puppets(monkeypatch)
    remarks = [Remark(SAM, "no_wolf")] * 30 + [Remark(SAM, "no_case", asker=ANN, reply_to=0)] * 30
    puppets.moves = {("talk", SAM): remarks}
    puppets.club.wait(290, step=1)
    said = [entry.move for entry in puppets.club.table.log if isinstance(entry.move, Remark)]
    assert list(dict.fromkeys(each.topic for each in said)) == ["no_wolf", "no_case", "said_before"]
    assert (said[-1].asker, said[-1].reply_to) == (ANN, 0)
    texts = [line.text for line in puppets.club.lines if line.event == "remarked"]
    assert len(set(texts)) == len(texts)


@pytest.mark.parametrize(
    ("move", "people", "asked"),
    [
        (Vote(SAM, ANN), ["ann", "bob"], SAM),
        (Remark(SAM, "hunch", ANN), ["ann", "bob"], SAM),
        (Remark(SAM, "no_case", asker=ANN), ["ann", "bob"], SAM),
        (Remark(SAM, "hunch", CAT), ["ann", "bob"], None),
        (Remark(SAM, "hunch", CAT), ["ann"], SAM),
        (Vote(SAM, CAT), ["ann"], None),
    ],
)
def test_a_bare_why_is_for_the_computer_that_has_just_turned_to_the_speaker(
    monkeypatch, move, people, asked
):
    puppets = Puppets(monkeypatch, people)
    puppets.moves = {("talk", SAM): [move]}
    club = puppets.wait(7).club
    if "bob" in people:
        club.say("bob", "!vote ann")
    club.say("ann", "why?")
    heard = [entry.move.acts[0] for entry in club.table.log if isinstance(entry.move, Say)]
    assert (heard[0].target if heard else None) == asked


@pytest.mark.parametrize(
    ("role", "verb", "may_choose_him"),
    [
        ("werewolf", "kill", False),
        ("vigilante", "kill", False),
        ("harlot", "visit", False),
        ("seer", "see", True),
        ("tracker", "track", True),
        ("lookout", "watch", True),
        ("doctor", "guard", True),
        ("bodyguard", "guard", True),
        ("roleblocker", "block", True),
        ("werewolf+wizard", "scry", True),
    ],
)
def test_on_the_first_night_a_lone_person_is_offered_only_to_harmless_abilities(
    monkeypatch, role, verb, may_choose_him
):
    puppets = Puppets(
        monkeypatch, cards=SEVEN | {"cat": role}, first_phase="night", ruleset="chaos"
    )
    seen = next(call.view for call in puppets.wait(3).calls if call.seat == CAT)
    [targets] = (option.targets for option in seen.options if option.power.verb == verb)
    assert (ANN in targets, BOB in targets) == (may_choose_him, True)


def test_a_vote_that_must_wait_for_a_person_is_not_announced(monkeypatch):
    puppets = Puppets(monkeypatch, timers={"day": 300})
    puppets.moves = {("act", seat): [Vote(seat, CAT)] for seat in (WES, WYN, SAM)}
    puppets.wait(30).moves = {("act", GUS): [(Remark(GUS, "hunch", CAT), Vote(GUS, CAT))]}
    made = [type(entry.move) for entry in puppets.wait(30).club.table.log]
    assert (puppets.moves["act", GUS], made.count(Vote), made.count(Remark)) == ([], 3, 0)

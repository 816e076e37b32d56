"""Chooses a vote that nobody sees in time to answer: as I really think, and where it may count.

Who has accused whom stands in for the tally.
"""

from collections import defaultdict
from math import exp

from wolfbot.computer.believing.mind import Mind
from wolfbot.engine.cards import Seat
from wolfbot.engine.moves import Choice, Vote
from wolfbot.engine.view import View

_FEW = 5  # living players, for whom every way in which the votes may fall is counted
_AS_HE_SAID = 0.9  # the chance that he votes so, and not at random
_PULL = 1.5  # among more, each vote makes a player e to this power times likelier to hang
_WOLF, _ALLY, _ALLY_IN_A_SHORT_GAME = -3.0, 0.4, -1.3  # his lynch, to the wolves; a villager's is 1
_MY_OWN_NECK = {"rope": 5.0, "killer": -3.0, "bystander": -3.0}
Leanings = dict[Seat, Choice | None]


def sealed_vote(mind: Mind, view: View, round_: int) -> Vote | None:
    if not round_ or view.public.votes or len(view.public.alive) < 2:
        return None
    return Vote(mind.seat, sealed_choice(mind, view))


def is_small_and_sealed(view: View) -> bool:
    """Where each vote may decide, and only talk can bring them together."""
    return view.public.ruleset.rules.votes == "sealed" and 1 < len(view.public.alive) <= _FEW


def sealed_choice(mind: Mind, view: View) -> Seat:
    today, alive = mind.memory.today, view.public.alive
    others = [seat for seat in alive if seat != mind.seat]
    said: Leanings = {**today.leanings, **today.votes}
    leanings = {seat: said.get(seat) for seat in others}
    gains = [_real_gain(mind, seat) + (mind.whims[seat] - 1) / 20 for seat in alive]
    worth = (_counted if len(alive) <= _FEW else _estimated)(alive, leanings, gains)
    return max(others, key=lambda seat: worth[alive.index(seat)])


def _counted(alive: tuple[Seat, ...], leanings: Leanings, gains: list[float]) -> list[float]:
    """What I may expect to gain by a vote for each of the living. A tie goes by lot."""
    tallies: dict[tuple[int, ...], float] = {(0,) * len(alive): 1}
    for voter, leaning in leanings.items():
        kept = _AS_HE_SAID if leaning in alive and leaning != voter else 0
        before, tallies = tallies, defaultdict(float)
        for at, seat in enumerate(alive):
            chance = (1 - kept) / (len(alive) - 1) + (kept if seat == leaning else 0)
            for tally, share in before.items() if seat != voter else ():
                tallies[_with_vote(tally, at)] += share * chance

    def gain(tally: tuple[int, ...]) -> float:
        most = max(tally)
        tied = [each for each, votes in zip(gains, tally, strict=True) if votes == most]
        return sum(tied) / len(tied)

    return [
        sum([share * gain(_with_vote(tally, at)) for tally, share in tallies.items()])
        for at in range(len(alive))
    ]


def _with_vote(tally: tuple[int, ...], at: int) -> tuple[int, ...]:
    return (*tally[:at], tally[at] + 1, *tally[at + 1 :])


def _estimated(alive: tuple[Seat, ...], leanings: Leanings, gains: list[float]) -> list[float]:
    expected, added = list(leanings.values()), exp(_PULL) - 1
    pulls = [(exp(_PULL * expected.count(s)), gain) for s, gain in zip(alive, gains, strict=True)]
    usual, total = sum(pull * gain for pull, gain in pulls), sum(pull for pull, _ in pulls)
    return [(usual + added * pull * gain) / (total + added * pull) for pull, gain in pulls]


def _real_gain(mind: Mind, seat: Seat) -> float:
    """What his lynch is worth to my own win."""
    memory = mind.memory
    ally = _ALLY_IN_A_SHORT_GAME if mind.margin == 3 else _ALLY
    if seat == mind.seat or seat in memory.lovers:
        necks = _MY_OWN_NECK | {"wolf": _WOLF, "ally": ally}
        return necks.get(memory.profile.side, 0) - (seat in memory.lovers)
    if memory.profile.aim != "wolves":
        return mind.threat[seat]
    worths = {"wolf": _WOLF, "ally": ally, "rope": -2}
    return sum([chance * worths.get(side, 1) for side, chance in mind.real.sides[seat].items()])

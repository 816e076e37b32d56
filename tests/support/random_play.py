"""Random tables and random moves, legal and illegal, for property tests."""

import os
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from random import Random
from typing import NamedTuple, get_args

from msgspec.structs import fields, replace

from tests.support.random_roles import random_ruleset
from tests.support.roles import BOOK, ROLES, with_every_role
from tests.support.shipped import LYKOS_MODES
from wolfbot.engine import game
from wolfbot.engine.cards import Card
from wolfbot.engine.dealing.deal import deal
from wolfbot.engine.events import Event
from wolfbot.engine.language.ruleset import Row, Rules, Ruleset, Sizes, Timers
from wolfbot.engine.moves import (
    ABSTAIN,
    PEACE,
    Answer,
    Claim,
    Depart,
    Departure,
    Done,
    Move,
    Pass,
    PlayerMove,
    Remark,
    Report,
    Retract,
    Say,
    Timeout,
    Use,
    Vote,
)
from wolfbot.engine.state import State
from wolfbot.engine.talk.acts import Act
from wolfbot.engine.talk.topics import Topic
from wolfbot.engine.view import Option, view
from wolfbot.files.catalogue import Catalogue
from wolfbot.files.defaults import defaults

MOST_MOVES = 5000
VERBS = sorted(
    {
        "zap",
        "hex",
        "jinx",
        "bite",
        *(ability.verb for role in ROLES.values() for ability in role.chosen),
    }
)
MADE_RULESETS = 40
MORE = int(os.environ.get("MORE", "1"))  # times as many random inputs, for a run by hand


class Step(NamedTuple):
    before: State
    move: Move
    after: State
    events: list[Event]


@cache
def shipped_rulesets() -> dict[str, Ruleset]:
    return Catalogue().rulesets


def random_table(rng: Random, made_up: bool = False) -> tuple[Ruleset, list[Card]]:
    """Any rule settings, and any mix of roles, with repeats. `made_up` adds random roles."""
    players = rng.randint(5, 12)
    choices = {field.name: get_args(field.type) or (True, False) for field in fields(Rules)}
    ruleset = Ruleset(
        (Row(Sizes(3, 17), wolves=1, discard=rng.choice([0, 0, 0, 2])),),
        rules=Rules(**{name: rng.choice(options) for name, options in choices.items()}),
        timers=Timers(gallows=rng.choice([0, 20])),
    )
    stock = BOOK.stock
    if made_up:
        made = random_ruleset(rng.randrange(MADE_RULESETS))
        ruleset, stock = replace(ruleset, roles=made.roles, pools=made.pools), made.stock
    ruleset = replace(with_every_role(ruleset), stock=stock)
    wolves = rng.randint(1, max(1, players // 3))
    cards = random_pack(ruleset, wolves, rng) + random_village(ruleset, players - wolves, rng)
    for status in (role for role in ruleset.roles if role.is_custom and role.trait):
        card = cards[seat := rng.randrange(players)]
        cards[seat] = Card(card.role, (*card.traits, status.id)) if rng.random() < 0.6 else card
    rng.shuffle(cards)
    return ruleset, cards


def lykos_table(seed: int) -> tuple[Ruleset, tuple[Card, ...]]:
    """Each mode in turn, at any of its sizes."""
    ruleset = shipped_rulesets()[LYKOS_MODES[seed % len(LYKOS_MODES)]]
    return ruleset, deal(ruleset, Random(seed).choice(ruleset.sizes()), seed).cards


def random_pack(ruleset: Ruleset, size: int, rng: Random) -> list[Card]:
    traits = [rng.sample(defaults().ability_pool, rng.randint(0, 1)) for _ in range(size)]
    if traits and rng.random() < 0.5:
        rng.choice(traits).insert(0, "alpha")
    roles = _any_roles(ruleset, True, size, rng)
    return [Card(role, tuple(each)) for role, each in zip(roles, traits, strict=True)]


def random_village(ruleset: Ruleset, size: int, rng: Random) -> list[Card]:
    """Allies and loners too."""
    roles = _any_roles(ruleset, False, size, rng)
    kin = [seat for seat, role in enumerate(roles) if ruleset.book.may_be_kin(role)]
    kin = kin[: rng.choice([0, 2])]
    return [Card(role, ("sibling",) if seat in kin else ()) for seat, role in enumerate(roles)]


def _any_roles(ruleset: Ruleset, pack: bool, count: int, rng: Random) -> list[str]:
    roles = [role for role in ruleset.roles if role.pack == pack and not role.trait]
    weights = [12 if role.is_custom else 1 for role in roles]
    return [role.id for role in rng.choices(roles, weights, k=count)]


def legal_moves(state: State, seat: int) -> list[PlayerMove]:
    """What the seat's view offers. Of two targets, only pairs that sit side by side."""
    seen = view(state, seat)
    moves: list[PlayerMove] = [
        Use(seat, option.power.verb, targets, word=word)
        for option in seen.options
        for targets in _aims(option)
        for word in option.words[:: 1 + len(option.words) // 4] or [""]
    ]
    moves += [Vote(seat, choice) for choice in seen.ballot]
    return [*moves, Pass(seat)] if seen.may_pass else moves


def _aims(option: Option) -> list[tuple[int, ...]]:
    ability = option.power.ability
    if not ability.targets:
        return [()]
    singles = [(each,) for each in option.targets if ability.targets - ability.may_name_one == 1]
    return [*singles, *pairwise(option.targets)] if ability.targets == 2 else singles


def any_move(state: State, seat: int, rng: Random) -> PlayerMove:
    """A move made with no regard to the rules."""
    target = rng.randrange(len(state.cards))
    shadowed = {name for each in state.ruleset.roles if each.is_custom for name in each.other_names}
    role = rng.choice([r.id for r in ROLES.values() if not r.trait and r.id not in shadowed])
    return rng.choice(
        [
            Use(seat, rng.choice(VERBS), (target,), sure=rng.random() < 0.3),
            Use(seat, rng.choice(VERBS), rng.choice([(target,), (seat,), (seat, target), ()])),
            Vote(seat, rng.choice([target, ABSTAIN, PEACE])),
            Answer(seat, rng.random() < 0.5),
            Pass(seat),
            Done(seat),
            Retract(seat),
            Claim(seat, rng.choice([role, None]), (Report(target, role),)),
            Claim(seat, None),
            Say(seat, (Act("accuse", target), Act("claim", role=role)), rng.random() < 0.3),
            Remark(seat, rng.choice(get_args(Topic)), target, count=1, verb="see"),
        ]
    )


def player_move(state: State, seat: int, rng: Random) -> PlayerMove:
    """Mostly legal. Voters tend to follow each other, or no verdict would ever fall."""
    if rng.random() < 0.2:
        return any_move(state, seat, rng)
    if any(question.player == seat for question in state.questions):
        return Answer(seat, rng.random() < 0.85)
    if state.votes and state.phase == "day" and rng.random() < 0.6:
        return Vote(seat, state.votes[0].choice)
    moves = legal_moves(state, seat)
    return rng.choice(moves) if moves else any_move(state, seat, rng)


def random_move(state: State, rng: Random) -> Move:
    """A player's move (now and then a dead one's), a deadline, a late timer or a departure."""
    seats = range(len(state.cards))
    luck = rng.random()
    if luck < 1 / (2 + len(state.alive) * (0.5 if state.phase == "gallows" else 2)):
        return Timeout(state.turn - (rng.random() < 0.1))
    if luck > 0.993:
        return Depart(tuple(rng.sample(seats, rng.randint(1, 2))), rng.choice(get_args(Departure)))
    if state.questions and rng.random() < 0.5:
        return player_move(state, rng.choice(state.questions).player, rng)
    movers = state.alive if state.alive and rng.random() < 0.93 else seats
    return player_move(state, rng.choice(movers), rng)


def play(state: State, rng: Random) -> Iterator[Step]:
    """Random moves to the end of the game."""
    for _ in range(MOST_MOVES):
        if state.phase == "over":
            return
        move = random_move(state, rng)
        after, events = game.step(state, move)
        yield Step(state, move, after, events)
        has_first_grave, state = bool(after.graves) and not state.graves, after
        if has_first_grave and state.phase != "over":
            guess = Use(state.graves[0].player, "suspect", state.alive[:1])
            yield (step := Step(state, guess, *game.step(state, guess)))
            state = step.after
    raise AssertionError(f"the game with seed {state.seed} has not ended in {MOST_MOVES} moves")

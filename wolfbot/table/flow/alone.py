"""Favours for a person who plays alone with computers. A game with any of them is not ranked."""

from collections.abc import Sequence

from msgspec.structs import replace

from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.dealing.deal import deal
from wolfbot.engine.language.book import Power
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.engine.state import State, dice
from wolfbot.engine.view import Option, View, view
from wolfbot.table.stored_state import Chair, Game, Offer
from wolfbot.table.table import Table

ROLE = "role"  # the key of the wish
OFFER_TIME = 30
_MOST_DEALS = 1000


def lone_seat(chairs: Sequence[Chair]) -> Seat | None:
    """The seat of the only person at a table of computers, unless another has played here too."""
    seats = [Seat(seat) for seat, chair in enumerate(chairs) if chair.person]
    return seats[0] if len(seats) == 1 and not any(chair.former for chair in chairs) else None


def seed_dealing(role: RoleId, seat: Seat, ruleset: Ruleset, players: int, seed: int) -> int | None:
    """The cards are shuffled again until he has the role, so the rest of the deal is fair."""
    shuffles = dice(seed, "wanted role")
    for _ in range(_MOST_DEALS):
        if role in deal(ruleset, players, seed).cards[seat].parts:
            return seed
        seed = shuffles.getrandbits(120)
    return None


def _spared_seat(game: Game) -> Seat | None:
    return lone_seat(game.chairs) if game.state.day == 0 else None


def _binds(power: Power) -> bool:
    return "binds" in power.ability.qualities


def may_yet_bind_himself(game: Game) -> bool:
    """The computers then wait for his move, so as to spare whomever he would die with."""
    if (seat := _spared_seat(game)) is None or game.is_warned:
        return False
    his = view(game.state, seat)
    is_open = not (his.has_passed or his.is_done)
    return is_open and any(_binds(option.power) for option in his.unused_options())


def sparing_him(seen: View, game: Game) -> View:
    """A computer's view, without the choices that would harm the lone person before day 1."""
    if (seat := _spared_seat(game)) is None:
        return seen
    state, spared = game.state, {seat}
    for deed in state.orders:
        if deed.player == seat and _binds(state.book.power_of(deed)):
            spared.update(deed.targets)

    def without_him(option: Option) -> Option:
        ability = option.power.ability
        others = tuple(target for target in option.targets if target not in spared)
        is_harmless = all("harmless" in effect.qualities for effect in ability.effects)
        is_needed = len(others) < ability.targets
        return option if is_harmless or is_needed else replace(option, targets=others)

    return replace(seen, options=tuple(map(without_him, seen.options)))


def offer_a_seat(table: Table, game: Game, before: State) -> Offer | None:
    """If the lone person has just died, and has no last move to come, offers him a computer's
    seat, on his team if possible."""
    state, seat = game.state, lone_seat(game.chairs)
    has_died = seat in (*before.alive, *before.dying) and seat not in (*state.alive, *state.dying)
    if seat is None or not has_died or seat in state.departed or state.phase == "over":
        return None
    mates = [other for other in state.alive if state.team_of(other) == state.team_of(seat)]
    offered = dice(state.seed, "second seat", state.turn).choice(mates or state.alive)
    game.offers = [
        Offer(offered, table.seats.people()[seat], table.now + OFFER_TIME, is_vacant=False)
    ]
    return game.offers[0]

"""Deaths, and whether they end the game."""

from collections.abc import Sequence

from msgspec.structs import replace

from wolfbot.engine.cards import NOT_WOLF, VILLAGER, WOLF, Card, Holding, RoleId, Seat
from wolfbot.engine.events import EVERYONE, Died, Ended, Ending, Event, Unveiled, Winner
from wolfbot.engine.role import Death
from wolfbot.engine.roles import ROLES
from wolfbot.engine.state import Grave, State

_WINNERS: dict[Ending, Winner] = {
    "no_wolves": "village",
    "true_peace": "village",
    "parity": "wolves",
    "false_peace": "wolves",
    "all_dead": "nobody",
    "too_few": "nobody",
    "calm": "nobody",
}


def with_revenge(state: State, deaths: Sequence[Death]) -> list[Death]:
    avenged = [
        revenge(death)
        for death in deaths
        for part in state.cards[death.seat].parts
        if (revenge := ROLES[part].revenge)
    ]
    return [*deaths, *filter(None, avenged)]


def bury(state: State, deaths: Sequence[Death], out: list[Event]) -> State:
    """Takes the dead from the table, with their votes and the votes for them."""
    if not deaths:
        return state
    graves = [Grave(death.seat, _shown(state, death)) for death in deaths]
    out += [Died(EVERYONE, d.seat, g.shown, d.how) for d, g in zip(deaths, graves, strict=True)]
    dead = {death.seat for death in deaths}
    return replace(
        state,
        alive=tuple(seat for seat in state.alive if seat not in dead),
        graves=(*state.graves, *graves),
        wounded=tuple(seat for seat in state.wounded if seat not in dead),
        votes=tuple(v for v in state.votes if v.seat not in dead and v.choice not in dead),
        questions=tuple(deed for deed in state.questions if deed.player not in dead),
        last_death_night=state.night,
    )


def had_wolves(state: State) -> bool:
    return any(card.is_wolf for card in state.cards)


def check_victory(state: State, out: list[Event]) -> State:
    wolves = len(state.pack())
    if not had_wolves(state):
        return end(state, "too_few", out) if len(state.alive) <= 2 else state
    if not state.alive:
        return end(state, "all_dead", out)
    if not wolves:
        return end(state, "no_wolves", out)
    return end(state, "parity", out) if 2 * wolves >= len(state.alive) else state


def end(state: State, why: Ending, out: list[Event]) -> State:
    winner = _WINNERS[why]
    by_side = state.ruleset.rules.winners == "side"
    everyone = [Seat(seat) for seat in range(len(state.cards))]
    winners = tuple(
        seat
        for seat in (everyone if by_side else state.alive)
        if seat not in state.departed
        and winner == ("wolves" if state.cards[seat].is_wolf else "village")
    )
    out += [
        Ended(EVERYONE, winner, why, winners, max(1, state.day), len(state.graves)),
        unveil(state),
    ]
    out += state.nights
    return replace(
        state,
        phase="over",
        turn=state.turn + 1,
        winner=winner,
        winners=winners,
        wounded=(),
        questions=(),
        orders=(),
        passed=(),
        votes=(),
        condemned=None,
    )


def unveil(state: State) -> Unveiled:
    holdings = [Holding(Seat(seat), card) for seat, card in enumerate(state.cards)]
    plain = Card(VILLAGER)
    wolves = tuple(h for h in holdings if h.card.is_wolf)
    special = tuple(h for h in holdings if h.card != plain and not h.card.is_wolf)
    villagers = tuple(holding.player for holding in holdings if holding.card == plain)
    return Unveiled(EVERYONE, wolves, special, villagers, state.aside)


def _shown(state: State, death: Death) -> RoleId | None:
    rules, card = state.ruleset.rules, state.cards[death.seat]
    reveal = rules.reveal_lynched if death.how == "lynched" else rules.reveal_killed
    if reveal == "role":
        return card.role
    if reveal == "side" or death.exposed:
        return WOLF if card.is_wolf else NOT_WOLF
    return None

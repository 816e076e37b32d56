"""Whether the game is over, and who has won it."""

from collections.abc import Iterable

from msgspec.structs import replace

from wolfbot.engine.cards import Card, Holding, RoleId, Seat
from wolfbot.engine.events import EVERYONE, Ended, Ending, Event, Unveiled, Winner
from wolfbot.engine.role import Wins
from wolfbot.engine.state import State

NOBODY = "nobody"
LOVERS = "lovers"


def has_foe(state: State) -> bool:
    """Whether someone lives whom the village must be rid of."""
    return bool(state.pack() or _who_win_by("last", state, state.alive))


def check_victory(state: State, out: list[Event]) -> State:
    """Ends the game if it is won. The first of these conditions that holds decides."""
    alive = state.alive
    if fools := _who_win_by("lynched", state, _lynched(state)):
        return end(state, "wanted_the_rope", state.team_of(fools[0]), out)
    if not alive and state.had_foe:
        return end(state, "all_dead", NOBODY, out)
    if alive in state.lovers and len({state.team_of(seat) for seat in alive}) == 2:
        return end(state, "lovers", LOVERS, out)
    is_one_side = len({state.team_of(seat) for seat in alive}) == 1
    if killers := _teams_playing_to_be_last(state):
        # Two rivals who are left alone must settle it between them.
        has_won = is_one_side or (len(alive) <= 2 and len(killers) == 1)
        return end(state, "last_alive", killers[0], out) if has_won else state
    if not state.had_foe:
        return end(state, "too_few", NOBODY, out) if len(alive) <= 2 else state
    if not (wolves := len(state.pack())):
        return end(state, "no_wolves", "village", out)
    has_won = is_one_side or 2 * wolves >= len(alive)
    return end(state, "parity", "wolves", out) if has_won else state


def declare_peace(state: State, out: list[Event]) -> State:
    """The village stops hunting, and so loses to whichever foe it has."""
    if killers := _teams_playing_to_be_last(state):
        return end(state, "last_alive", killers[0], out)
    if state.pack():
        return end(state, "false_peace", "wolves", out)
    return end(state, "true_peace", "village", out)


def end(state: State, why: Ending, winner: Winner, out: list[Event]) -> State:
    winners = tuple(sorted(_winners(state, why, winner)))
    loner = RoleId(winner) if why in ("wanted_the_rope", "last_alive") else None
    out += [
        Ended(EVERYONE, winner, why, winners, max(1, state.day), len(state.graves), loner),
        unveil(state),
    ]
    out += state.nights
    over = state.in_new_phase("over")
    return replace(over, winner=winner, winners=winners, wounded=(), condemned=None)


def unveil(state: State) -> Unveiled:
    holdings = [Holding(Seat(seat), card) for seat, card in enumerate(state.cards)]
    plain = Card(state.ruleset.stock.plain)
    wolves = tuple(h for h in holdings if state.is_wolf(h.player))
    special = tuple(h for h in holdings if h.card != plain and not state.is_wolf(h.player))
    villagers = tuple(holding.player for holding in holdings if holding.card == plain)
    turned = tuple(
        Holding(h.player, dealt)
        for h, dealt in zip(holdings, state.dealt, strict=True)
        if dealt != h.card
    )
    guessed = max(map(state.right_guesses.count, state.right_guesses), default=0)
    best = tuple(
        sorted({s for s in state.right_guesses if state.right_guesses.count(s) == guessed})
    )
    return Unveiled(
        EVERYONE, wolves, special, villagers, state.aside, state.lovers, turned, best, guessed
    )


def _winners(state: State, why: Ending, winner: Winner) -> set[Seat]:
    if winner == NOBODY:
        return set()
    if why == "wanted_the_rope":
        return set(_who_win_by("lynched", state, _lynched(state)))
    sharers = {
        *_who_win_by("lynched_too", state, _lynched(state)),
        *_who_win_by("alive", state, state.alive),
    }
    if why == "lovers":
        return {*state.alive, *sharers}
    by_side = state.ruleset.rules.winners == "side"
    seats = map(Seat, range(len(state.cards))) if by_side else state.alive
    return sharers | {s for s in seats if s not in state.departed and state.team_of(s) == winner}


def _lynched(state: State) -> list[Seat]:
    return [grave.player for grave in state.graves if grave.was_lynched]


def _who_win_by(way: Wins, state: State, seats: Iterable[Seat]) -> list[Seat]:
    roles, cards = state.book.roles, state.cards
    return [seat for seat in seats if roles[cards[seat].role].wins == way]


def _teams_playing_to_be_last(state: State) -> list[str]:
    return list(dict.fromkeys(map(state.team_of, _who_win_by("last", state, state.alive))))

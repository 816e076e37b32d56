"""Whether the game is over, and who has won it."""

from msgspec.structs import replace

from wolfbot.engine.cards import Card, Holding, RoleId, Seat
from wolfbot.engine.events import EVERYONE, Ended, Event, TeamId, Unveiled, Winner
from wolfbot.engine.language.filters import ANYONE, Filter
from wolfbot.engine.language.role import ALONE, LOVERS, VILLAGE, Ending
from wolfbot.engine.resolving.matching import bits, matching, meets, seats_in, select
from wolfbot.engine.resolving.scene import Context
from wolfbot.engine.state import State
from wolfbot.engine.talk import last_guesses

NOBODY = "nobody"
ALL_PLAYERS = "everyone"


def check_victory(state: State, out: list[Event]) -> State:
    """Ends the game if an ending holds. The lowest rank decides."""
    endings = [(ending, Context(state)) for ending in state.ruleset.stock.endings]
    for seat, kind, status in state.holdings.all_sources:
        if kind.endings and seat not in state.departed:
            endings += [(ending, Context.of(state, seat, status)) for ending in kind.endings]
    for ending, context in sorted(endings, key=lambda pair: pair[0].rank):
        if meets(ending.condition, context, context.holder):
            own = "" if context.holder is None else state.team_of(context.holder)
            return _end(state, ending, ending.winner or own, context, out)
    return state


def declare_peace(state: State, out: list[Event]) -> State:
    """The village stops hunting, and so loses to whichever foe it has; first of all, a loner."""
    foes = select(Filter("threat"), Context(state))
    if loners := [seat for seat in foes if state.book[state.roles[seat]].team == ALONE]:
        return end(state, "last_alive", state.team_of(loners[0]), out)
    if foes:
        return end(state, "false_peace", state.team_of(foes[0]), out)
    return end(state, "true_peace", VILLAGE, out)


def end(state: State, why: str, winner: Winner, out: list[Event]) -> State:
    ending = Ending(why, ANYONE, alone=winner == NOBODY)
    return _end(state, ending, winner, Context(state), out)


def unveil(state: State) -> Unveiled:
    holdings = [Holding(Seat(seat), card) for seat, card in enumerate(state.cards)]
    spare = state.book[state.ruleset.stock.plain]
    plain = Card(spare.id) if spare.team == VILLAGE and not spare.abilities else None
    wolves = tuple(h for h in holdings if state.is_wolf(h.player))
    special = tuple(h for h in holdings if h.card != plain and not state.is_wolf(h.player))
    villagers = tuple(holding.player for holding in holdings if holding.card == plain)
    turned = tuple(
        Holding(h.player, dealt)
        for h, dealt in zip(holdings, state.dealt, strict=True)
        if dealt != h.card
    )
    guesses = state.right_guesses
    guessed = max(map(guesses.count, guesses), default=0)
    best = tuple(sorted({seat for seat in guesses if guesses.count(seat) == guessed}))
    lovers = couples(state)
    return Unveiled(
        EVERYONE, wolves, special, villagers, state.aside, lovers, turned, best, guessed
    )


def couples(state: State) -> tuple[tuple[Seat, Seat], ...]:
    bonds = (each for each in state.statuses if LOVERS in state.book[each.kind].tags)
    pairs = {(each.holder, each.giver) for each in bonds if each.giver is not None}
    return tuple(sorted({(min(pair), max(pair)) for pair in pairs}))


def _end(state: State, ending: Ending, winner: Winner, context: Context, out: list[Event]) -> State:
    winners = _winners(state, ending, winner, context)
    loner = RoleId(winner) if winner in state.book.roles else None
    days, toll = max(1, state.day), len(state.graves)
    ended = Ended(EVERYONE, winner, ending.why, winners, days, toll, loner, TeamId(winner))
    out += [ended, unveil(state), *last_guesses.scores(state), *state.nights]
    return replace(state.in_new_phase("over"), winner=winner, winners=winners, condemned=None)


def _winners(state: State, ending: Ending, winner: Winner, context: Context) -> tuple[Seat, ...]:
    by_side = state.ruleset.rules.winners == "side" or winner == ALL_PLAYERS
    seats = state.seats if by_side else state.alive
    team = bits(seat for seat in seats if winner in (state.team_of(seat), ALL_PLAYERS))
    team = matching(ending.winners, context) if ending.winners else team
    sources = () if ending.alone else state.holdings.all_sources
    held = [(kind, replace(Context.of(state, s, at), winner=winner)) for s, kind, at in sources]
    wins = [(kind.wins, his) for kind, his in held if kind.wins]
    won = team & ~_meeting([(kind.loses, his) for kind, his in held if kind.loses], team)
    # Whoever wins by another's win comes last.
    won |= _meeting([each for each in wins if not each[0].mentions("winning")], won)
    won |= _meeting(wins, won)
    return tuple(seats_in(won & ~bits(state.departed), state))


def _meeting(asked: list[tuple[Filter, Context]], winning: int) -> int:
    """The holders who meet their filter."""
    met = (his for wanted, his in asked if meets(wanted, replace(his, winning=winning), his.holder))
    return bits(his.holder for his in met)

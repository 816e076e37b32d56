"""Who meets a filter. A set of seats is an int, with a bit for each."""

from collections.abc import Callable, Iterable
from typing import get_args

from wolfbot.engine.cards import Card, RoleId, Seat
from wolfbot.engine.language.filters import PACK, THREAT, Filter, Pointer, amount_at
from wolfbot.engine.language.role import THAT
from wolfbot.engine.resolving.scene import Context
from wolfbot.engine.state import State, dice

# Every seat, and also "nobody", on whom a condition is tested when there is no player to test.
ALL = -1
_NOBODY = 1 << 62
_POINTERS = frozenset(get_args(Pointer))


def select(wanted: Filter, context: Context) -> list[Seat]:
    """The living who meet it, or the dead too if it points at them or asks for them."""
    return seats_in(_picked(wanted, context), context.state)


def meets(wanted: Filter, context: Context, seat: Seat | None) -> bool:
    return has(matching(wanted, context), seat)


def has(seats: int, seat: Seat | None) -> bool:
    return bool(seats & (_NOBODY if seat is None else 1 << seat))


def bits(seats: Iterable[Seat | None]) -> int:
    total = 0
    for seat in seats:
        total |= 0 if seat is None else 1 << seat
    return total


def seats_in(seats: int, state: State) -> list[Seat]:
    return [Seat(seat) for seat in range(len(state.roles)) if seats >> seat & 1]


def chat_of(state: State, seat: Seat) -> str:
    """The team in whose chat he is, or was when he died. Empty if none."""
    team = state.book.teams.get(state.team_of(seat))
    return team.id if team and meets(team.chat, Context(state, seat), seat) else ""


def chat_members(state: State, team: str) -> tuple[Seat, ...]:
    return tuple(seat for seat in state.alive if team and chat_of(state, seat) == team)


def mates_of(state: State, seat: Seat) -> tuple[Seat, ...]:
    return tuple(mate for mate in chat_members(state, chat_of(state, seat)) if mate != seat)


def leader_among(state: State, seats: Iterable[Seat]) -> Seat | None:
    return next((seat for seat in seats if state.book.leads(state.holdings.whole[seat])), None)


def future_role(state: State, seat: Seat) -> RoleId:
    """His own, unless a status is bound to turn him into the role that it remembers."""
    held = (each for each in state.holdings.statuses[seat] if each.word in state.book.roles)
    fated = (RoleId(each.word) for each in held if state.book[each.kind].does("turns"))
    return next(fated, state.roles[seat])


def matching(wanted: Filter, context: Context) -> int:
    op, holdings = wanted.op, context.state.holdings
    if op in ("is", "tag", "team", "main"):
        return holdings.with_word(op, wanted.word)
    if op in _POINTERS:
        pointed = bits(_pointed_at(op, context))
        return _fact(pointed & matching(wanted.of[0], context)) if wanted.of else pointed
    return _OPS[op](wanted, context)


def _picked(wanted: Filter, context: Context) -> int:
    is_pointer = wanted.op in _POINTERS and not wanted.of
    among = _everyone(context) if is_pointer or wanted.asks_for_the_dead else _alive(context)
    return matching(wanted, context) & among


def _fact(holds: object) -> int:
    return ALL if holds else 0


def _everyone(context: Context) -> int:
    return (1 << len(context.state.roles)) - 1


def _alive(context: Context) -> int:
    return bits(context.state.alive) & ~bits(context.gone)


def _pointed_at(op: str, context: Context) -> Iterable[Seat | None]:
    if op == "last_voter":
        state = context.state
        votes = state.final_votes if state.phase == "gallows" else state.votes
        voters = [vote.seat for vote in votes if vote.choice == context.holder]
        eager = [seat for seat in state.voters() if (seat, "all") in state.holdings.ballots]
        others = [seat for seat in eager if seat != context.holder and seat not in voters]
        return [*voters, *others][-1:]
    return {
        "self": (context.holder,),
        "giver": (context.giver,),
        "target": context.targets,
        "first": context.named[:1],
        "second": context.named[1:2],
        "attacker": context.attackers,
    }[op]


def _any(wanted: Filter, context: Context) -> int:
    seats = 0
    for each in wanted.of:
        seats |= matching(each, context)
    return seats


def _all(wanted: Filter, context: Context) -> int:
    seats = ALL
    for each in wanted.of:
        seats = seats and seats & matching(each, context)
    return seats


def _random(wanted: Filter, context: Context) -> int:
    """All who ask the same about one target in one phase get the same answer."""
    state, among = context.state, select(wanted.of[0], context)
    count = amount_at(wanted.amount, len(state.alive)) if wanted.amount else 1
    if count >= len(among):
        return bits(among)
    about = (context.targets or context.holder, context.attackers, context.word)
    return bits(dice(state.seed, "random", state.turn, wanted, about).sample(among, count))


def _count(wanted: Filter, context: Context) -> int:
    def twice(bound: Filter) -> int:
        """So that half of an odd number is whole."""
        if bound.op == "half":
            return _picked(bound.of[0], context).bit_count()
        if bound.op == "number":
            return 2 * int(bound.word)
        return 2 * _picked(bound, context).bit_count()

    count, least, most = map(twice, wanted.of)
    return _fact(least <= count <= most)


def _around(wanted: Filter, context: Context) -> list[Seat]:
    own = [] if context.holder is None else [context.holder]
    return select(wanted.of[0], context) if wanted.of else own


def _neighbours(wanted: Filter, context: Context) -> int:
    ring, alive, seats = context.state.ring, _alive(context), 0
    for seat in _around(wanted, context):
        at = ring.index(seat)
        others = [each for each in (*ring[at + 1 :], *ring[:at]) if has(alive, each)]
        seats |= bits((*others[:1], *others[-1:]))
    return seats


def _teammates(wanted: Filter, context: Context) -> int:
    teams = context.state.holdings.teams
    own = {teams[seat] for seat in _around(wanted, context)}
    return bits(Seat(seat) for seat, team in enumerate(teams) if team in own)


def _given(wanted: Filter, context: Context) -> int:
    gifts = (each for each in context.state.statuses if each.kind == wanted.word)
    return bits(each.holder for each in gifts if each.giver == context.holder)


def _linked(wanted: Filter, context: Context) -> int:
    """With `of`, joined to those players and not to the holder. The dead break a chain."""
    alive, found, before = _alive(context), bits(_around(wanted, context)), 0
    pairs = [bits((s.holder, s.giver)) for s in context.state.statuses if s.kind == wanted.word]
    while found != before:
        before = found
        for pair in pairs:
            found |= pair & alive if pair & found else 0
    return found


def _that(_: Filter, context: Context) -> int:
    holdings = context.state.holdings
    return holdings.with_word("is", context.word) | holdings.with_word("team", context.word)


def _will_be(wanted: Filter, context: Context) -> int:
    state, inner = context.state, wanted.of[0]
    inner = Filter("is", context.word) if inner.op == THAT else inner
    seats = matching(wanted.of[0], context)
    for seat in state.alive:
        if (role := future_role(state, seat)) != state.roles[seat]:
            holds = inner.holds_for(state.book.words(Card(role)))
            seats = seats | 1 << seat if holds else seats & ~(1 << seat)
    return seats


def _can(wanted: Filter, context: Context) -> int:
    state, spent = context.state, context.scene.spent if context.scene else []
    times = amount_at(wanted.amount, len(state.roles)) if wanted.amount else 1
    return bits(
        seat
        for seat in state.alive
        for power in state.powers(seat)
        if power.verb == wanted.word
        if (left := state.uses_left(seat, power)) is None
        or left - spent.count((seat, power.key)) >= times
        if context.is_within_can
        or not power.ability.needs
        or meets(power.ability.needs, Context(state, seat, is_within_can=True), seat)
    )


def _last(wanted: Filter, context: Context) -> int:
    """One of those who have just died, if they were the last of their kind."""
    kind = matching(wanted.of[0], context)
    fallen = kind & bits(context.named)
    return 0 if kind & _alive(context) else fallen & -fallen


def _lynched(_: Filter, context: Context) -> int:
    now = context.scene.deaths if context.scene else ()
    earlier = bits(grave.player for grave in context.state.graves if grave.was_lynched)
    return earlier | bits(death.seat for death in now if death.manner == "lynched")


def _leader(_: Filter, context: Context) -> int:
    state = context.state
    teams = {state.team_of(seat) for seat in state.alive}
    return bits(
        leader_among(state, (s for s in state.alive if state.team_of(s) == t)) for t in teams
    )


def _threat(_: Filter, context: Context) -> int:
    holdings = context.state.holdings
    seats = holdings.with_word("tag", THREAT)
    for team in context.state.book.teams.values():
        seats |= holdings.with_word("team", team.id) & matching(team.threat, context)
    return seats


def _victim(_: Filter, context: Context) -> int:
    scene = context.scene
    shared = (deed for deed in scene.deeds if deed in scene.accomplices) if scene else ()
    return bits(target for deed in shared for target in deed.targets)


def _acting(_: Filter, context: Context) -> int:
    scene = context.scene
    groups = (scene.accomplices.get(deed, [deed.player]) for deed in scene.deeds) if scene else ()
    return bits(seat for group in groups for seat in group)


def _attackers(_: Filter, context: Context) -> int:
    deaths = (attack.death for attack in context.scene.attacks) if context.scene else ()
    return bits(d.killer for d in deaths if d.seat in context.targets and PACK not in d.labels)


def _noticed(wanted: Filter, context: Context) -> int:
    scene, seats = context.scene, select(wanted.of[0], context)
    return bits(seat for seat in seats if not (scene and scene.hides(seat, context.power.role)))


_OPS: dict[str, Callable[[Filter, Context], int]] = {
    "any": _any,
    "all": _all,
    "not": lambda wanted, context: ~_any(wanted, context),
    "random": _random,
    "noticed": _noticed,
    "will_be": _will_be,
    "last": _last,
    "neighbours": _neighbours,
    "teammates": _teammates,
    "given": _given,
    "linked": _linked,
    "can": _can,
    "anyone": lambda _, context: _everyone(context),
    "nobody": lambda *_: 0,
    "alive": lambda _, context: _alive(context),
    "dead": lambda _, context: _everyone(context) & ~_alive(context),
    "dying": lambda _, context: bits(context.gone),
    "lynched": _lynched,
    "absent": lambda _, context: bits(context.state.absent),
    "leader": _leader,
    "that": _that,
    "victim": _victim,
    "acting": _acting,
    "attackers": _attackers,
    "threat": _threat,
    "winning": lambda _, context: context.winning,
    "some": lambda wanted, context: _fact(_picked(wanted.of[0], context)),
    "none": lambda wanted, context: _fact(not _picked(wanted.of[0], context)),
    "count": _count,
    "how": lambda wanted, context: _fact(wanted.word in context.labels),
    "won": lambda f, context: _fact(context.winner == (context.word if f.word == THAT else f.word)),
    "day": lambda _, context: _fact(context.state.phase != "night"),
    "night": lambda _, context: _fact(context.state.phase == "night"),
    "saved": lambda _, context: _fact(context.scene and context.scene.is_stopped),
    "threatened": lambda _, context: _fact(context.state.was_threatened),
}

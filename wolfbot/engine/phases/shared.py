"""An ability that a team shares: its members choose together, and one of them carries it out."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from wolfbot.engine.cards import Seat
from wolfbot.engine.events import Deed
from wolfbot.engine.language.book import Power
from wolfbot.engine.phases.legality import is_forced, open_targets
from wolfbot.engine.resolving.matching import leader_among
from wolfbot.engine.state import State, dice

Targets = tuple[Seat, ...]


def councils(state: State) -> Iterator[tuple[Power, list[Seat]]]:
    """Each shared ability that can be used tonight, with those who have a say in it."""
    for team, powers in state.book.shared.items():
        players = [seat for seat in state.alive if state.team_of(seat) == team]
        for power in powers:
            able = (seat for seat in players if power in state.powers(seat))
            if members := [seat for seat in able if open_targets(state, seat, power) is not None]:
                yield power, members


def choices(state: State, team: str) -> tuple[Deed, ...]:
    powers = state.book.shared.get(team, ())
    return tuple(deed for deed in state.orders if any(power.made(deed) for power in powers))


def is_agreed(state: State, power: Power, members: Sequence[Seat]) -> bool:
    if state.is_agreed(power):
        return True
    chosen = _chosen(state, power, members)
    awaited = [seat for seat in members if seat not in state.done]
    all_agree = all(seat in chosen for seat in awaited) and len(set(chosen.values())) <= 1
    return all_agree or not awaited or leader_among(state, members) in chosen


def decide(
    state: State, power: Power, members: Sequence[Seat], busy: Collection[Seat]
) -> Deed | None:
    """It is carried out by one who chose it, and if possible by one with no other move."""
    draw, chosen = dice(state.seed, "shared", state.turn, power.key), _chosen(state, power, members)
    if (leader := leader_among(state, members)) is not None and leader in chosen:
        chosen = {leader: chosen[leader]}
    if state.ruleset.rules.pack_choice == "most":
        counts = Counter(target for each in chosen.values() for target in each)
        ranked = sorted(draw.sample(sorted(counts), len(counts)), key=lambda seat: -counts[seat])
        targets = tuple(ranked[: power.ability.targets])
    else:
        targets = next(iter(chosen.values())) if len(set(chosen.values())) == 1 else ()
    backers = [seat for seat, each in chosen.items() if not set(each).isdisjoint(targets)]
    if not targets and is_forced(state, power):
        prey, backers = open_targets(state, members[0], power) or (), list(members)
        targets = tuple(draw.sample(prey, min(len(prey), power.ability.targets)))
    if state.is_agreed(power) and tuple(sorted(targets)) != state.agreed:
        targets, backers = state.agreed, list(members)  # those who chose it are gone
    if not targets:
        return None
    carrier = draw.choice([seat for seat in backers if seat not in busy] or backers)
    return Deed(carrier, power.role, power.verb, targets, variant=power.variant)


def _chosen(state: State, power: Power, members: Sequence[Seat]) -> dict[Seat, Targets]:
    orders = (deed for deed in state.orders if deed.player in members and power.made(deed))
    return {deed.player: tuple(sorted(deed.targets)) for deed in orders}

"""Leaving the game: a death that kills nobody else, though it can change roles."""

from msgspec.structs import replace

from wolfbot.engine.cards import Seat
from wolfbot.engine.day import check_and_recount
from wolfbot.engine.deaths import set_off_reactions
from wolfbot.engine.events import Deed, Event, Voided
from wolfbot.engine.legality import why_barred
from wolfbot.engine.moves import Departure
from wolfbot.engine.resolution import settle
from wolfbot.engine.scene import Death, Scene
from wolfbot.engine.state import State


def depart(state: State, gone: list[Seat], how: Departure, out: list[Event]) -> State:
    scene = Scene(state, deaths=[Death(seat, how) for seat in gone])
    set_off_reactions(scene, scene.deaths, only=("become",))
    state = replace(settle(scene, out), departed=tuple(sorted((*state.departed, *gone))))
    state = check_and_recount(state, out)
    return _void_choices(state, out) if scene.is_night and state.phase == "night" else state


def _void_choices(state: State, out: list[Event]) -> State:
    """Whoever chose a player who has gone, or who is now his packmate, is asked again."""

    def lost_targets(deed: Deed) -> list[Seat]:
        power = state.book.power_of(state.cards[deed.player], deed)
        return [
            target
            for target in deed.targets
            if target not in state.alive or why_barred(state, deed.player, power, target)
        ]

    orders = [deed for deed in state.orders if deed.player in state.alive]
    lost = {(deed.player, t) for deed in (*orders, *state.questions) for t in lost_targets(deed)}
    out += [Voided((player,), target, target in state.alive) for player, target in sorted(lost)]
    return replace(
        state,
        orders=tuple(deed for deed in orders if not lost_targets(deed)),
        questions=tuple(deed for deed in state.questions if not lost_targets(deed)),
        done=tuple(seat for seat in state.done if all(seat != player for player, _ in lost)),
    )

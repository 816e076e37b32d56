"""The chats of a game: one for each team that has one, and the dead's."""

from collections.abc import Sequence

from wolfbot.engine.cards import Seat
from wolfbot.engine.phases.legality import is_within_reach
from wolfbot.engine.resolving.matching import chat_members, chat_of
from wolfbot.engine.state import State
from wolfbot.table.notice import DEAD, Room


def seats_in(state: State, room: Room) -> Sequence[Seat]:
    if room != DEAD:
        return chat_members(state, room)
    dead = (grave.player for grave in state.graves if grave.player not in state.dying)
    return [seat for seat in dead if not _still_plays(state, seat)]


def _still_plays(state: State, seat: Seat) -> bool:
    """What the other dead know would guide his hand."""
    powers = (power for power in state.powers(seat) if power.ability.is_for_the_dead)
    return any(state.uses_left(seat, p) != 0 and is_within_reach(state, seat, p) for p in powers)


def team_room(state: State, seat: Seat) -> Room | None:
    return chat_of(state, seat) or None

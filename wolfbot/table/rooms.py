"""The chats of a game: one for each team that has one, and the dead's."""

from collections.abc import Sequence

from wolfbot.engine.cards import Seat
from wolfbot.engine.phases.legality import haunts
from wolfbot.engine.resolving.matching import chat_members, chat_of
from wolfbot.engine.state import State
from wolfbot.table.notice import DEAD, Room


def seats_in(state: State, room: Room) -> Sequence[Seat]:
    if room != DEAD:
        return chat_members(state, room)
    dead = (grave.player for grave in state.graves if grave.player not in state.dying)
    # What the other dead know would guide the hand of one who still plays.
    return [seat for seat in dead if not haunts(state, seat)]


def team_room(state: State, seat: Seat) -> Room | None:
    return chat_of(state, seat) or None

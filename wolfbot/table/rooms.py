"""The chats of a game: one for each team that has one, and the dead's."""

from collections.abc import Sequence

from wolfbot.engine.cards import Card, Seat
from wolfbot.engine.language.book import RoleBook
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


def room_by_card(book: RoleBook, card: Card) -> Room | None:
    """Empty if its holder is in no team's chat, and None if that depends on more than the card."""
    team = book.teams.get(book.team(card))
    if team is None or (is_in := team.chat.holds_for(book.words(card))) is False:
        return ""
    return team.id if is_in else None

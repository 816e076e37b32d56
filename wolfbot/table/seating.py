"""Who sits where at a table, and who may speak where."""

from dataclasses import dataclass
from itertools import filterfalse

from wolfbot.engine.cards import Seat
from wolfbot.table import rooms
from wolfbot.table.notice import DEAD, Room
from wolfbot.table.person import Person
from wolfbot.table.stored_state import Record


@dataclass(slots=True)
class Seating:
    _record: Record
    _now: float
    _realm: str | None = None  # if given, the people of other realms are left out

    def people(self) -> dict[Seat, Person]:
        """Who holds each seat, the dead included, but not those who have left."""
        departed = game.state.departed if (game := self._record.game) else ()
        return {
            Seat(seat): chair.person
            for seat, chair in enumerate(self._record.chairs)
            if chair.person and seat not in departed and self._counts(chair.person)
        }

    def living_people(self) -> dict[Seat, Person]:
        game = self._record.game
        return {s: p for s, p in self.people().items() if not game or s in game.state.alive}

    def absent_people(self) -> list[Person]:
        away = (chair.person for chair in self._record.chairs if chair.away_until is not None)
        return [person for person in away if person and self._counts(person)]

    def concerned_people(self) -> list[Person]:
        """For whom the table's clock runs: the living, or with none left, all who have played."""
        everyone = (person for chair in self._record.chairs for person in chair.people)
        return list(self.living_people().values() or everyone)

    def seat_of(self, person_id: str) -> Seat | None:
        return next((seat for seat, p in self.people().items() if p.id == person_id), None)

    def is_living(self, person_id: str) -> bool:
        """Seated in the lobby, or alive in the game."""
        return any(person.id == person_id for person in self.living_people().values())

    @property
    def is_hurried(self) -> bool:
        """People sat down, but none is left alive or has a last move or a seat to take."""
        game = self._record.game
        is_dying = game is not None and not self.people().keys().isdisjoint(game.state.dying)
        is_awaited = self.living_people() or is_dying or self.has_open_offer
        return not is_awaited and bool(self.concerned_people())

    @property
    def has_open_offer(self) -> bool:
        game = self._record.game
        return game is not None and any(self._now < each.until for each in game.offers)

    def has_offer_for(self, person_id: str) -> bool:
        offers = self._record.game.offers if self._record.game else ()
        return any(each.to.id == person_id and self._now < each.until for each in offers)

    def is_followed_by(self, person_id: str) -> bool:
        """Whether someone with no seat here waits for one, or watches."""
        people = list(self._record.queue)
        if game := self._record.game:
            people += [each.to for each in game.offers]
            people += [each.person for each in game.spectators if each.is_watching]
        return any(person.id == person_id for person in people)

    def speakers(self) -> set[str]:
        """The ids of the players who may speak in public."""
        game = self._record.game
        if lobby := self._record.lobby:
            return {person.id for person in self.people().values()} - set(lobby.newcomers)
        if not game or game.is_dealing or game.state.is_hushed:
            return set()
        return {person.id for person in self.living_people().values()}

    def room_members(self, room: Room) -> set[str]:
        """The ids of those who belong in a team's chat, or the dead's."""
        if not (game := self._record.game):
            return set()
        seats = rooms.seats_in(game.state, room)
        members = {person.id for seat, person in self.people().items() if seat in seats}
        watching = {each.person.id for each in game.spectators if each.is_watching}
        return members | set(filterfalse(self.is_living, watching)) if room == DEAD else members

    def room_of(self, person_id: str) -> Room | None:
        """The chat that he belongs in."""
        game, seat = self._record.game, self.seat_of(person_id)
        if game and seat is not None and seat in game.state.alive:
            return rooms.team_room(game.state, seat)
        return DEAD if person_id in self.room_members(DEAD) else None

    def _counts(self, person: Person) -> bool:
        return self._realm is None or person.realm == self._realm

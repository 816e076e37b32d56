"""A front is one way to sit at the tables. This is all that a table knows of any."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from wolfbot.settings import ChannelSettings
from wolfbot.table.notice import Notice
from wolfbot.table.person import HOME, Person, find_among, realm_of


class Front(ABC):
    """A table is named by its `channel`."""

    realm = HOME  # of its people; a host has one front for each
    keeps_unsent = True  # else its notices are not stored, and need no writing off

    @abstractmethod
    def deliver(self, notices: Sequence[Notice]) -> None:
        """They are of one table. Each comes again after a restart, until it is written off."""

    @abstractmethod
    def people_at(self, channel: str) -> Iterable[Person]:
        """All of its people who are there now, with a seat or without."""

    def serves(self, channel: str) -> bool:
        return True

    def wants(self, notice: Notice) -> bool:
        """By default its people hear each other without the table, and get votes in digests."""
        is_own_talk = notice.extra == "aloud" and notice.via == self.realm
        return not is_own_talk and notice.extra not in ("each_move", "echo")

    def address_of(self, channel: str) -> str | None:
        """Where someone of the home realm can open his seat. His link's token is added to it."""
        return None

    def bar_on_guests(self, channel: str) -> str:
        """Why guests may not sit or look on there, as a key under `door.closed`, or nothing."""
        return ""

    def hosts_at(self, channel: str) -> set[str]:
        """The ids of those there who opened the table for their friends."""
        return set()

    def shows(self, channel: str, person_id: str) -> bool:
        """Whether it too shows this person of another realm his private notices."""
        return False

    def keeps_present(self, channel: str, person_id: str) -> bool:
        """Whether he is looking at them now, and so is not away."""
        return False

    def is_checking(self, channel: str) -> bool:
        """Whether someone who has come may yet turn out to be an absent player."""
        return False

    def is_well(self, channel: str) -> bool:
        """Whether its people there can hear and be heard. If not, their table's clock stands."""
        return True

    def is_tidy(self, channel: str) -> bool:
        """Whether a table with no more games may go, as far as this front is concerned."""
        return True

    def can_moderate(self, channel: str) -> bool:
        """Whether it could keep its people quiet in a game."""
        return True

    def has_room_for(self, players: int) -> bool:
        """Whether it could carry a further game with so many of its people."""
        return True

    def grace(self, settings: ChannelSettings, is_cut_off: bool) -> float:
        """How long the seat of someone who is away is held."""
        return settings.grace

    def is_outage(self, cut_off: int, living: int) -> bool:
        """Whether the game must wait, with so many of its people cut off from a table."""
        return False

    def lag(self) -> float:
        return 0

    def backlog(self) -> int:
        """How many lines it has yet to send."""
        return 0


class Fronts:
    """Those that serve one table."""

    def __init__(self, channel: str, fronts: Iterable[Front]) -> None:
        self._channel = channel
        self.by_realm = {front.realm: front for front in fronts if front.serves(channel)}

    def onlookers(self) -> list[Person]:
        """All who are at the table now, with a seat or without."""
        return [each for front in self.by_realm.values() for each in front.people_at(self._channel)]

    def hosts(self) -> set[str]:
        return {each for front in self.by_realm.values() for each in front.hosts_at(self._channel)}

    def find_here(self, person: Person) -> Person | None:
        """This person with his present nick and account, if he is here."""
        return find_among(person, self.onlookers())

    def show(self, person_id: str) -> bool:
        """Whether he has his seat open at a front that is not his own."""
        others = (front for front in self.by_realm.values() if front.realm != realm_of(person_id))
        return any(front.shows(self._channel, person_id) for front in others)

    def keep_present(self, person_id: str) -> bool:
        return any(each.keeps_present(self._channel, person_id) for each in self.by_realm.values())

    def are_checking(self) -> bool:
        return any(front.is_checking(self._channel) for front in self.by_realm.values())

    def address(self) -> str | None:
        addresses = (front.address_of(self._channel) for front in self.by_realm.values())
        return next(filter(None, addresses), None)

    def bar_on_guests(self) -> str:
        bars = (front.bar_on_guests(self._channel) for front in self.by_realm.values())
        return next(filter(None, bars), "")

    def of(self, people: Iterable[Person]) -> list[Front]:
        realms = {person.realm for person in people}
        return [front for realm, front in self.by_realm.items() if realm in realms]

    def can_moderate(self, people: Iterable[Person]) -> bool:
        return all(front.can_moderate(self._channel) for front in self.of(people))

    def have_room_for(self, people: Iterable[Person]) -> bool:
        seated = list(people)
        realms = [person.realm for person in seated]
        return all(front.has_room_for(realms.count(front.realm)) for front in self.of(seated))

    def copies(self, notice: Notice) -> Iterator[Notice]:
        """One for each front that is to deliver it, since each does so in its own time."""
        if _is_for_its_page(notice):
            notice = replace(notice, to=notice.asker)
        for realm, front in self.by_realm.items():
            if self._is_for(front, notice) and front.wants(notice):
                yield replace(notice, realm=realm)

    def _is_for(self, front: Front, notice: Notice) -> bool:
        if _is_for_its_page(notice) or notice.extra == "link":
            return front.realm == notice.via
        if notice.to is None or realm_of(notice.to) == front.realm:
            return True
        return front.shows(self._channel, notice.to)


def _is_for_its_page(notice: Notice) -> bool:
    """Nobody else saw the command, and a page must not be able to make the bot talk on IRC."""
    is_own = notice.kind in ("reply", "answer") and notice.to in (None, notice.asker)
    return is_own and notice.via != HOME

"""Following a connection through renames, logins and logouts, so that its opt-out goes with it."""

from dataclasses import dataclass, field

from wolfbot.table.person import Person

MOST_TRAILS = 20_000
MOST_STEPS = 50


@dataclass
class Trail:
    account: str | None  # when it was last seen
    identities: set[str] = field(default_factory=set)  # all that it has had
    records: set[int] = field(default_factory=set)  # those that it has played or opted out as


class Trails:
    def __init__(self) -> None:
        self._by_id: dict[str, Trail] = {}

    def of(self, person: Person) -> Trail:
        """His trail, which now includes who he is at present."""
        trail = self._by_id.pop(person.id, None) or Trail(person.account)
        self._by_id[person.id] = trail
        if len(self._by_id) > MOST_TRAILS:
            del self._by_id[next(iter(self._by_id))]
        if person.account or len(trail.identities) < MOST_STEPS:
            trail.identities.add(person.identity)
        return trail

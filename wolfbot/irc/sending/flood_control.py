"""How much each person has been asking of the bot, so that one flooder delays nobody else."""

from collections.abc import Callable

from wolfbot.irc.people.identity import source_of

# A person's load is the number of his recent commands. These are its limits.
BUSY = 3  # above this, he is answered after everyone else
FLOODING = 8  # above this, he is answered only when the server has capacity to spare
SHUT_OUT = 20  # from here, his commands are ignored, except for his moves in a game
SHUT_OUT_IF_PATIENT = 60  # the same, for someone who waits for each answer before he asks again
LINES_TO_FORGET_ONE = 3  # the load falls by one in the time that it takes to send this many lines
SOONEST_TO_FORGET_ONE = 0.2  # seconds, on a server with no flood limit
MOST_REMEMBERED = 2000


class FloodControl:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._calm_at: dict[str, float] = {}
        self._admins: set[str] = set()
        self._warned: set[str] = set()
        self._forget_one = float(LINES_TO_FORGET_ONE)

    def follow_server(self, line_cost: float) -> None:
        """The slower the server, the less each person may ask of it."""
        period = max(SOONEST_TO_FORGET_ONE, LINES_TO_FORGET_ONE * line_cost)
        if period != self._forget_one:
            now = self._clock()
            self._calm_at = {who: now + self.load(who) * period for who in self._calm_at}
            self._forget_one = period

    def note_admin(self, person_id: str) -> None:
        """An admin is answered like a player, though he is not playing."""
        self._admins = {*list(self._admins)[:MOST_REMEMBERED], person_id}

    def is_admin(self, person_id: str | None) -> bool:
        return person_id in self._admins

    def load(self, person_id: str | None) -> float:
        calm_at = self._calm_at.get(source_of(person_id or ""), 0)
        return max(0, calm_at - self._clock()) / self._forget_one

    def should_warn(self, person_id: str) -> bool:
        """True only once for each flood."""
        self._warned = {who for who in self._warned if self.load(who) > FLOODING}
        is_new = source_of(person_id) not in self._warned
        self._warned.add(source_of(person_id))
        return is_new

    def admit(self, person_id: str, is_patient: bool = False) -> bool:
        source, load = source_of(person_id), self.load(person_id)
        if load >= (SHUT_OUT_IF_PATIENT if is_patient else SHUT_OUT):
            return False
        self._calm_at.pop(source, None)
        self._calm_at[source] = self._clock() + (load + 1) * self._forget_one
        oldest = next(iter(self._calm_at))
        if len(self._calm_at) > MOST_REMEMBERED or self._calm_at[oldest] <= self._clock():
            del self._calm_at[oldest]
        return True

"""Sending the difference between a channel's modes and those wanted."""

from wolfbot.irc.link import Backoff, Link, clock
from wolfbot.irc.pacer import Outgoing
from wolfbot.irc.roster import Channel
from wolfbot.irc.support import ModeChange, write_modes

MOST_BYTES = 380
FREE_REPEATS = 2
FORGET_REPEATS_AFTER = 120


class ModeSetter:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._flying: list[ModeChange] = []
        self._last, self._last_at = "", 0.0
        self._backoff = Backoff(2)
        self.repeats = 0  # of one line: the server refuses it, or someone keeps undoing it

    @property
    def is_idle(self) -> bool:
        return not self._flying

    def line_for(self, channel: Channel, wanted: list[ModeChange]) -> Outgoing | None:
        """`wanted` is how the channel, as last seen, differs from what it should be."""
        support = self._link.roster.support
        changes = [change for change in wanted if change not in self._flying]
        changes = changes[: support.modes_per_line]
        while len(write_modes(changes).encode()) > MOST_BYTES:
            changes.pop()
        line = f"MODE {channel.name} {write_modes(changes)}"
        is_repeat = line == self._last and clock() - self._last_at < FORGET_REPEATS_AFTER
        if not changes or (is_repeat and not self._backoff.is_due()):
            return None

        def on_sent() -> None:
            self._flying += changes
            self.repeats = self.repeats + 1 if is_repeat else 0
            self._last, self._last_at = line, clock()
            if self.repeats >= FREE_REPEATS:
                self._backoff.tried()
            else:
                self._backoff.reset()

        def on_done(error: str | None) -> None:
            self._flying = [change for change in self._flying if change not in changes]
            if error is None:
                self._note_hidden_voices(channel, changes)

        target = support.fold(channel.name)
        return Outgoing(
            line, target=target, echo="MODE", wants_ack=True, on_sent=on_sent, on_done=on_done
        )

    def _note_hidden_voices(self, channel: Channel, changes: list[ModeChange]) -> None:
        """Without multi-prefix an op's voice is not shown, and giving it again is not echoed."""
        for change in changes:
            user = self._link.roster.user(change.argument or "")
            if (change.is_set, change.mode) == (True, "v") and user and channel.members.get(user):
                channel.members[user].add("v")

"""Sending the difference between a channel's modes and those wanted."""

from dataclasses import dataclass, field

from wolfbot.irc.connecting.isupport import ModeChange, write_modes
from wolfbot.irc.link import Backoff, Link, clock
from wolfbot.irc.people.roster import Channel
from wolfbot.irc.sending.pacer import Outgoing

MOST_BYTES = 380
FREE_REPEATS = 2
FORGET_REPEATS_AFTER = 120


@dataclass
class _Effort:
    """The last change sent for one mode and argument."""

    change: ModeChange
    sent_at: float = 0
    repeats: int = -1
    backoff: Backoff = field(default_factory=lambda: Backoff(2))


class ModeSetter:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._flying: list[ModeChange] = []
        self._efforts: dict[tuple[str, str | None], _Effort] = {}

    @property
    def is_idle(self) -> bool:
        return not self._flying

    @property
    def has_sent(self) -> bool:
        return bool(self._efforts)

    @property
    def repeats(self) -> int:
        """The most times that one change was sent again, because it was refused or undone."""
        return max((effort.repeats for effort in self._efforts.values()), default=0)

    def line_for(self, channel: Channel, wanted: list[ModeChange]) -> Outgoing | None:
        """`wanted` is how the channel, as last seen, differs from what it should be."""
        support, oldest = self._link.roster.support, clock() - FORGET_REPEATS_AFTER
        self._efforts = {key: each for key, each in self._efforts.items() if each.sent_at > oldest}
        changes = [c for c in wanted if c not in self._flying and self._effort(c).backoff.is_due()]
        changes = changes[: support.modes_per_line]
        while len(write_modes(changes).encode()) > MOST_BYTES:
            changes.pop()
        if not changes:
            return None
        line = f"MODE {channel.name} {write_modes(changes)}"

        def on_sent() -> None:
            self._flying += changes
            for change in changes:
                effort = self._efforts[change.mode, change.argument] = self._effort(change)
                effort.sent_at, effort.repeats = clock(), effort.repeats + 1
                if effort.repeats >= FREE_REPEATS:
                    effort.backoff.tried()

        def on_done(error: str | None) -> None:
            self._flying = [change for change in self._flying if change not in changes]
            if error is None:
                self._note_hidden_voices(channel, changes)

        target = support.fold(channel.name)
        return Outgoing(
            line, target=target, echo="MODE", wants_ack=True, on_sent=on_sent, on_done=on_done
        )

    def _effort(self, change: ModeChange) -> _Effort:
        last = self._efforts.get((change.mode, change.argument))
        return last if last and last.change == change else _Effort(change)

    def _note_hidden_voices(self, channel: Channel, changes: list[ModeChange]) -> None:
        """Without multi-prefix an op's voice is not shown, and giving it again is not echoed."""
        for change in changes:
            user = self._link.roster.user(change.argument or "")
            if (change.is_set, change.mode) == (True, "v") and user and channel.members.get(user):
                self._link.roster.apply_modes(channel, [change])

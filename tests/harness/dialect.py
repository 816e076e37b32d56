"""Makes one connection to a lenient server obey a profile's rules on modes and recipients."""

import re
from collections.abc import Callable

from .lines import Line
from .profiles import Profile
from .roster import Roster


class Dialect:
    def __init__(
        self, profile: Profile, clock: Callable[[], float], refuse: Callable[[bytes], None]
    ) -> None:
        self._profile, self._clock, self._refuse = profile, clock, refuse
        self._roster = Roster()
        self._recipients: set[str] = set()
        self._all_regained_at = clock()

    def to_client(self, line: Line) -> bytes:
        self._roster.update(line)
        if line.command != "005":
            return line.data

        def our_tokens(theirs: re.Match[bytes]) -> bytes:
            tokens = b" MODES=%d" % min(int(theirs[1]), self._profile.modes_per_line)
            return tokens + (b" CPRIVMSG CNOTICE" if self._profile.offers_cprivmsg else b"")

        return re.sub(rb" MODES=(\d+)", our_tokens, line.data)

    def to_server(self, line: Line) -> bytes | None:
        """What to pass on, if anything."""
        match line.command, line.params:
            case "MODE", (target, _, _, *_):
                return self._without_surplus_modes(target, line.params[1:])
            case "PRIVMSG" | "NOTICE", (targets, _):
                allowed = ",".join(filter(self._may_message, targets.split(",")))
                return line.data.replace(targets.encode(), allowed.encode(), 1) if allowed else None
            case "CPRIVMSG" | "CNOTICE", (nick, channel, text) if self._profile.offers_cprivmsg:
                allowed = self._may_message_through(channel, nick)
                return f"{line.command[1:]} {nick} :{text}".encode() if allowed else None
        return line.data

    def _without_surplus_modes(self, target: str, words: tuple[str, ...]) -> bytes:
        letters, arguments = "", []
        for sign, letter, argument in self._roster.mode_changes(words):
            if argument is not None:
                if len(arguments) == self._profile.modes_per_line:
                    continue
                arguments.append(argument)
            letters += sign + letter
        return " ".join(["MODE", target, letters, *arguments]).encode()

    def _may_message(self, target: str) -> bool:
        limit, roster = self._profile.recipient_limit, self._roster
        if limit is None or "#" in target or roster.fold(target) in self._recipients:
            return True
        if limit.lifted_by_op and any(
            roster.nick in channel.ops and roster.member(channel, target)
            for channel in roster.channels.values()
        ):
            return True
        owed = max(0, self._all_regained_at - self._clock())
        if owed > (limit.new_recipients - 1) * limit.seconds_to_regain_one:
            self._error(limit.numeric, f"{target} :Targets changing too fast, message dropped")
            return False
        self._all_regained_at = self._clock() + owed + limit.seconds_to_regain_one
        self._recipients.add(roster.fold(target))
        return True

    def _may_message_through(self, name: str, nick: str) -> bool:
        channel = self._roster.channel(name)
        if self._roster.nick not in channel.ops | channel.voiced:
            self._error("489", f"{name} :You're neither voiced nor channel operator")
            return False
        if not self._roster.member(channel, nick):
            self._error("441", f"{nick} {name} :They aren't on that channel")
            return False
        return True

    def _error(self, numeric: str, rest: str) -> None:
        self._refuse(f":proxy.example.test {numeric} {self._roster.nick} {rest}".encode())

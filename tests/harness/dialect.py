"""Makes one connection to a lenient server obey a profile's rules on what may be sent."""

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
        self._private_count, self._counted_at, self._is_dropping = 0.0, clock(), False
        self._unechoed: list[tuple[str, ...]] = []

    def drops(self, line: Line) -> bool:
        """The allowance drains at one a second, and once full it stays shut until empty."""
        roster = self._roster
        if line.command != "PRIVMSG" or line.target != roster.nick or line.nick == roster.nick:
            return False
        if any(line.nick in each.voiced | each.ops for each in roster.channels.values()):
            return False
        seconds = int(self._clock() - self._counted_at)
        self._private_count = max(0, self._private_count - seconds)
        self._counted_at += seconds
        self._is_dropping = self._is_dropping and self._private_count > 0
        if not self._is_dropping and self._private_count >= self._profile.private_allowance:
            self._is_dropping, self._private_count = True, self._private_count + 2
        if not self._is_dropping:
            self._private_count += 1
        return self._is_dropping

    def to_client(self, line: Line) -> bytes | None:
        self._roster.update(line)
        if line.nick == self._roster.nick and line.params in self._unechoed:
            self._unechoed.remove(line.params)  # ircu never echoes CPRIVMSG
            return None
        if line.command == "004":
            return line.data.replace(line.params[2].encode(), self._profile.version.encode(), 1)
        return self._with_our_tokens(line.data) if line.command == "005" else line.data

    def _with_our_tokens(self, data: bytes) -> bytes:
        profile = self._profile

        def our_tokens(theirs: re.Match[bytes]) -> bytes:
            tokens = b" MODES=%d" % min(int(theirs[1]), profile.modes_per_line)
            tokens += b" TARGMAX=PRIVMSG:%d" % profile.most_targets if profile.most_targets else b""
            return tokens + (b" CPRIVMSG CNOTICE" if profile.offers_cprivmsg else b"")

        return re.sub(rb" MODES=(\d+)", our_tokens, re.sub(rb" MAXTARGETS=\d+", b"", data))

    def to_server(self, line: Line) -> bytes | None:
        """What to pass on, if anything."""
        match line.command, line.params:
            case "MODE", (target, _, _, *_):
                return self._without_surplus_modes(target, line.params[1:])
            case "PRIVMSG" | "NOTICE", (targets, _):
                named, most = targets.split(","), self._profile.most_targets
                if most and len(named) > most:
                    self._error("407", f"{named[most]} :Too many recipients.")
                allowed = ",".join(filter(self._may_message, named[:most]))
                return line.data.replace(targets.encode(), allowed.encode(), 1) if allowed else None
            case "CPRIVMSG" | "CNOTICE", (nick, channel, text) if self._profile.offers_cprivmsg:
                if not self._may_message_through(channel, nick):
                    return None
                self._unechoed.append((nick, text))
                return f"{line.command[1:]} {nick} :{text}".encode()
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

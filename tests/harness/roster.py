"""What one connection knows of its channels, from the lines that it has received."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from .lines import Line

ASCII = str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "abcdefghijklmnopqrstuvwxyz")
RFC1459 = ASCII | str.maketrans("[]\\~", "{}|^")


class ModeChange(NamedTuple):
    sign: str
    letter: str
    argument: str | None


@dataclass
class Channel:
    statuses: dict[str, frozenset[str]] = field(default_factory=dict)  # nick: {"o", "v"}
    modes: dict[str, str | None] = field(default_factory=dict)  # {"m": None, "k": "key"}
    list_entries: set[tuple[str, str | None]] = field(default_factory=set)  # ("b", mask)

    @property
    def members(self) -> set[str]:
        return set(self.statuses)

    @property
    def ops(self) -> set[str]:
        return {nick for nick, status in self.statuses.items() if "o" in status}

    @property
    def voiced(self) -> set[str]:
        return {nick for nick, status in self.statuses.items() if "v" in status}

    @property
    def bans(self) -> set[str | None]:
        return {mask for letter, mask in self.list_entries if letter == "b"}

    def copy(self) -> "Channel":
        return Channel(dict(self.statuses), dict(self.modes), set(self.list_entries))


class Roster:
    def __init__(self, nick: str = "*") -> None:
        self.nick = nick
        self.isupport = {"PREFIX": "(ov)@+", "CHANMODES": "b,k,l,imnpst"}
        self.channels: dict[str, Channel] = {}  # by folded name

    def fold(self, name: str) -> str:
        return name.translate(ASCII if self.isupport.get("CASEMAPPING") == "ascii" else RFC1459)

    def channel(self, name: str) -> Channel:
        """An empty one, if we are not in it."""
        return self.channels.get(self.fold(name)) or Channel()

    def member(self, channel: Channel, nick: str) -> str | None:
        """The nick as the channel spells it."""
        folded = self.fold(nick)
        return next((known for known in channel.statuses if self.fold(known) == folded), None)

    def mode_changes(self, words: Sequence[str]) -> Iterator[ModeChange]:
        lists, always, when_set = self.isupport["CHANMODES"].split(",")[:3]
        with_argument = lists + always + "".join(self._status_by_symbol.values())
        arguments, sign = iter(words[1:]), "+"
        for letter in words[0]:
            if letter in "+-":
                sign = letter
            elif letter in with_argument or (sign == "+" and letter in when_set):
                yield ModeChange(sign, letter, next(arguments, None))
            else:
                yield ModeChange(sign, letter, None)

    def update(self, line: Line) -> None:
        match line.command, line.params:
            case "001", (nick, *_):
                self.nick = nick
            case "005", (_, *tokens, _):
                self.isupport.update(token.partition("=")[::2] for token in tokens)
            case "JOIN", (name, *_):
                if line.nick == self.nick:
                    self.channels[self.fold(name)] = Channel()
                self.channel(name).statuses[line.nick] = frozenset()
            case "353", (*_, name, names):
                self._add_names(self.channel(name), names.split())
            case "PART", (name, *_):
                self._remove(name, line.nick)
            case "KICK", (name, nick, *_):
                self._remove(name, nick)
            case "QUIT", _:
                for channel in self.channels.values():
                    channel.statuses.pop(line.nick, None)
            case "NICK", (new, *_):
                self._rename(line.nick, new)
            case ("MODE", (name, *words)) | ("324", (_, name, *words)):
                for change in self.mode_changes(words):
                    self._apply(self.channel(name), change)

    @property
    def _status_by_symbol(self) -> dict[str, str]:
        letters, symbols = self.isupport["PREFIX"][1:].split(")")
        return dict(zip(symbols, letters, strict=True))

    def _add_names(self, channel: Channel, names: list[str]) -> None:
        statuses = self._status_by_symbol
        for name in names:
            nick = name.lstrip("".join(statuses))
            shown = {statuses[symbol] for symbol in name.removesuffix(nick)}
            # NAMES shows only the highest status, so keep what MODE has told us.
            channel.statuses[nick] = channel.statuses.get(nick, frozenset()) | shown

    def _remove(self, name: str, nick: str) -> None:
        channel = self.channel(name)
        if self.fold(nick) == self.fold(self.nick):
            self.channels.pop(self.fold(name), None)
        elif member := self.member(channel, nick):
            del channel.statuses[member]

    def _rename(self, old: str, new: str) -> None:
        if old == self.nick:
            self.nick = new
        for channel in self.channels.values():
            if old in channel.statuses:
                channel.statuses[new] = channel.statuses.pop(old)

    def _apply(self, channel: Channel, change: ModeChange) -> None:
        adding, letter, argument = change.sign == "+", change.letter, change.argument
        if letter in self._status_by_symbol.values():
            if nick := self.member(channel, argument or ""):
                status = channel.statuses[nick]
                channel.statuses[nick] = status | {letter} if adding else status - {letter}
        elif letter in self.isupport["CHANMODES"].partition(",")[0]:
            edit = channel.list_entries.add if adding else channel.list_entries.discard
            edit((letter, argument))
        elif adding:
            channel.modes[letter] = argument
        else:
            channel.modes.pop(letter, None)

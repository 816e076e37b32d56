"""IRC lines, parsed without the bot's code so that its mistakes cannot hide."""

import re
import time
from dataclasses import dataclass

FORMATTING = re.compile(r"\x03(\d\d?(,\d\d?)?)?|[\x02\x0f\x11\x16\x1d\x1e\x1f]")


def strip_formatting(text: str) -> str:
    return FORMATTING.sub("", text)


@dataclass(frozen=True, slots=True)
class Line:
    time: float  # time.monotonic() on arrival
    data: bytes  # as on the wire, without the line ending
    source: str
    command: str
    params: tuple[str, ...]

    @classmethod
    def parse(cls, data: bytes) -> "Line":
        data = data.removesuffix(b"\n").removesuffix(b"\r")
        rest, source = data.decode(errors="replace"), ""
        if rest.startswith("@"):
            rest = rest.partition(" ")[2]
        if rest.startswith(":"):
            source, _, rest = rest[1:].partition(" ")
        middle, has_trailing, trailing = rest.partition(" :")
        command, *params = [word for word in middle.split(" ") if word] or [""]
        if has_trailing:
            params.append(trailing)
        return cls(time.monotonic(), data, source, command.upper(), tuple(params))

    @property
    def raw(self) -> str:
        return self.data.decode(errors="replace")

    @property
    def nick(self) -> str:
        return self.source.partition("!")[0]

    @property
    def target(self) -> str:
        return self.params[0] if self.params else ""

    @property
    def text(self) -> str:
        return self.params[-1] if self.params else ""

    @property
    def plain(self) -> str:
        return strip_formatting(self.text)

    @property
    def is_message(self) -> bool:
        return self.command in ("PRIVMSG", "NOTICE")

    @property
    def is_private(self) -> bool:
        return self.is_message and not self.target.lstrip("@+").startswith(("#", "&"))


class LineSplitter:
    def __init__(self) -> None:
        self._unfinished = b""

    def feed(self, data: bytes) -> list[Line]:
        *finished, self._unfinished = (self._unfinished + data).split(b"\n")
        return [Line.parse(piece) for piece in finished]

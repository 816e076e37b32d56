"""The stock flood limits of the servers that networks run. The charges are only a first guess."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Limits:
    """A server charges seconds for each line, and holds lines back once too many are owed."""

    seconds_per_line: float
    credit: float  # the most that may be owed when a line is let through
    bytes_per_extra_second: float = math.inf
    dear_commands: Mapping[str, float] = field(default_factory=dict)  # seconds for each
    window_bytes: int = 980  # ircu hangs up at a backlog of 1024, and a PONG may come on top
    spares_newcomers: bool = False  # the throttle starts at a client's first message
    may_drop_private_lines: bool = False  # those that players send to the bot
    spares_the_voiced: bool = True  # from that dropping
    seconds_per_new_recipient: float = 0  # once the allowance of them is used up

    @property
    def charges_by_length(self) -> bool:
        return self.bytes_per_extra_second < math.inf

    def charge(self, line: str) -> float:
        command, _, rest = line.partition(" ")
        extra = len(rest.encode()) // self.bytes_per_extra_second
        return self.dear_commands.get(command, self.seconds_per_line) + extra


UNKNOWN = Limits(1, credit=9, may_drop_private_lines=True)
_HYBRID = Limits(1, credit=4, window_bytes=2000, spares_newcomers=True)
_DEAR_ON_INSPIRCD = {"JOIN": 2, "WHOIS": 2, "TOPIC": 2, "NICK": 4, "PART": 5}
_BY_VERSION = {
    r"solanum|charybdis|seven|ratbox": Limits(0.5, credit=2, may_drop_private_lines=True),
    r"^u2\.10": Limits(2, credit=9, bytes_per_extra_second=120),
    # InspIRCd's credit is 10, but it comes back only on a tick, once a second. Using it all would
    # keep a line waiting there, ahead of every answer. It allows a backlog of 4096 bytes.
    r"inspircd": Limits(1, credit=9, dear_commands=_DEAR_ON_INSPIRCD, window_bytes=3800),
    r"oftc": replace(_HYBRID, may_drop_private_lines=True, spares_the_voiced=False),
    r"hybrid|plexus": _HYBRID,
    r"unreal": Limits(1, credit=9, seconds_per_new_recipient=15),
    r"^soju": Limits(2, credit=18, may_drop_private_lines=True, spares_the_voiced=False),
    r"ergo": Limits(0.5, credit=2),
    r"ngircd": Limits(1 / 3, credit=1),
}


def limits_of(version: str) -> Limits:
    """`version` is the software's name, as the server gives it in its welcome."""
    known = (limits for name, limits in _BY_VERSION.items() if re.search(name, version, re.I))
    return next(known, UNKNOWN)

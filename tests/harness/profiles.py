"""The stock limits of servers that big networks run, for the proxy to enforce."""

import math
from collections.abc import Collection
from dataclasses import dataclass

from .lines import Line


@dataclass(frozen=True)
class RecipientLimit:
    numeric: str
    seconds_to_regain_one: float
    new_recipients: int = 10
    lifted_by_op: bool = False


@dataclass(frozen=True)
class Profile:
    name: str
    burst: int
    seconds_per_line: float
    modes_per_line: int
    bytes_per_extra_second: float = math.inf
    backlog_bytes: float = math.inf
    backlog_lines: float = math.inf
    # Whether even the lines that the burst would let through count as backlog.
    checks_backlog_on_arrival: bool = False
    recipient_limit: RecipientLimit | None = None
    offers_cprivmsg: bool = False
    version: str = ""  # as it names its software
    tick: float = 0  # lines that were held back are let through only this often
    most_targets: int | None = None  # of a PRIVMSG, if it names a number
    # Private lines from people with no voice share this allowance at their recipient.
    private_allowance: float = math.inf

    def seconds_for(self, line: Line) -> float:
        after_command = line.data.partition(b" ")[2]
        return self.seconds_per_line + len(after_command) // self.bytes_per_extra_second

    def overflows(self, backlog: Collection[Line]) -> bool:
        size = sum(len(line.data) + len(b"\r\n") for line in backlog)
        return size > self.backlog_bytes or len(backlog) > self.backlog_lines


HYBRID = Profile(
    "hybrid",
    burst=5,
    seconds_per_line=1,
    modes_per_line=6,
    backlog_bytes=2560,
    version="hybrid-8.2",
    tick=2,
    most_targets=4,
)
IRCU = Profile(
    "ircu",
    burst=5,
    seconds_per_line=2,
    modes_per_line=6,
    bytes_per_extra_second=120,
    backlog_bytes=1024,
    checks_backlog_on_arrival=True,
    recipient_limit=RecipientLimit("439", seconds_to_regain_one=120),
    offers_cprivmsg=True,
    version="u2.10.12.19",
)
SOLANUM = Profile(
    "solanum",
    burst=5,
    seconds_per_line=0.5,
    modes_per_line=4,
    backlog_lines=20,
    recipient_limit=RecipientLimit("707", seconds_to_regain_one=60, lifted_by_op=True),
    version="solanum-1.0",
    tick=1,
    most_targets=4,
    private_allowance=10,
)
PROFILES = (HYBRID, IRCU, SOLANUM)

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

    def seconds_for(self, line: Line) -> float:
        return self.seconds_per_line + len(line.data) // self.bytes_per_extra_second

    def overflows(self, backlog: Collection[Line]) -> bool:
        size = sum(len(line.data) + len(b"\r\n") for line in backlog)
        return size > self.backlog_bytes or len(backlog) > self.backlog_lines


HYBRID = Profile("hybrid", burst=5, seconds_per_line=1, modes_per_line=6, backlog_bytes=2560)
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
)
SOLANUM = Profile(
    "solanum",
    burst=5,
    seconds_per_line=0.5,
    modes_per_line=4,
    backlog_lines=20,
    recipient_limit=RecipientLimit("707", seconds_to_regain_one=60, lifted_by_op=True),
)
PROFILES = (HYBRID, IRCU, SOLANUM)

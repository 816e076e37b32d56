"""What a run has counted, and what it has found wrong."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

Check = Literal[
    "ends",
    "moves",
    "privacy",
    "screen",
    "pages",
    "private",
    "voices",
    "present",
    "prompted",
    "swaps",
    "sanctions",
    "admins",
    "talk",
    "storage",
    "clean",
    "memory",
    "log",
    "observer",
]
MOST_SHOWN = 10


@dataclass(frozen=True)
class Fault:
    check: Check
    text: str


@dataclass
class Findings:
    faults: list[Fault] = field(default_factory=list)
    games: Counter[str] = field(default_factory=Counter)  # finished, by ruleset
    roles: set[str] = field(default_factory=set)  # that were dealt
    checked: Counter[str] = field(default_factory=Counter)
    abuse: Counter[str] = field(default_factory=Counter)  # what was done to the bot
    happened: Counter[str] = field(default_factory=Counter)  # what it was heard to do
    kill_times: list[float] = field(default_factory=list)
    servers: list[str] = field(default_factory=list)  # a line on each: games, time and memory

    def fail(self, check: Check, text: str) -> None:
        self.faults.append(Fault(check, text))

    def add(self, other: "Findings") -> None:
        self.faults += other.faults
        self.roles |= other.roles
        self.servers += other.servers
        for name in ("games", "checked", "abuse", "happened"):
            getattr(self, name).update(getattr(other, name))

    def __str__(self) -> str:
        def listed(counts: Counter[str]) -> str:
            return ", ".join(f"{name} {count}" for name, count in sorted(counts.items()))

        generated = sum(role.startswith("made_") for role in self.roles)
        return "\n".join(
            [
                f"games    {self.games.total()}: {listed(self.games)}",
                f"roles    {len(self.roles) - generated} shipped, {generated} generated",
                *(f"server   {line}" for line in self.servers),
                f"abuse    {listed(self.abuse)}",
                f"happened {listed(self.happened)}",
                f"checked  {listed(self.checked)}",
                f"faults   {listed(Counter(fault.check for fault in self.faults)) or 'none'}",
                *(f"FAULT    {fault.check}: {fault.text}" for fault in self.faults[:MOST_SHOWN]),
            ]
        )

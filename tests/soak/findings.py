"""What a run has counted, and what it has found wrong."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

Check = Literal["ends", "moves", "privacy", "voices", "present", "clean", "memory", "log"]
MOST_SHOWN = 10


@dataclass(frozen=True)
class Fault:
    check: Check
    text: str


@dataclass
class Findings:
    faults: list[Fault] = field(default_factory=list)
    games: Counter[str] = field(default_factory=Counter)  # finished, by ruleset
    checked: Counter[str] = field(default_factory=Counter)
    abuse: Counter[str] = field(default_factory=Counter)
    kill_times: list[float] = field(default_factory=list)
    memory: str = "not measured"

    def fail(self, check: Check, text: str) -> None:
        self.faults.append(Fault(check, text))

    def __str__(self) -> str:
        def listed(counts: Counter[str]) -> str:
            return ", ".join(f"{name} {count}" for name, count in sorted(counts.items()))

        return "\n".join(
            [
                f"games    {self.games.total()}: {listed(self.games)}",
                f"checked  {listed(self.checked)}",
                f"abuse    {listed(self.abuse)}",
                f"memory   {self.memory}",
                f"faults   {listed(Counter(fault.check for fault in self.faults)) or 'none'}",
                *(f"FAULT    {fault.check}: {fault.text}" for fault in self.faults[:MOST_SHOWN]),
            ]
        )

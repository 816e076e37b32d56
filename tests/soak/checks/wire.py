"""Reads every line that leaves the bot for IRC."""

import asyncio
import re
from collections.abc import Mapping

from tests.harness import Line, Proxy
from tests.soak.findings import Findings
from tests.soak.story import Stories, Whisper
from tests.soak.theme import Reader, who

SECLUDED = "hush"  # begins the name of each guest at a private table
_CALLS = (".prompt", ".card", "day_began.call")


class Wire:
    def __init__(self, proxy: Proxy, stories: Mapping[str, Stories], findings: Findings) -> None:
        """`stories` has each channel's."""
        self._lines, self._stories, self._findings = proxy.lines, stories, findings
        self._reader = Reader()

    async def run(self) -> None:
        while True:
            self.read()
            await asyncio.sleep(0.1)

    def read(self) -> None:
        lines = self._lines[:]
        del self._lines[: len(lines)]
        self._findings.checked["lines to IRC"] += len(lines)
        for line in lines:
            if re.search(rf"{SECLUDED}\w\.web", line.raw):
                self._findings.fail("private", f"a private table reached IRC: {line.raw}")
            if line.command in ("PRIVMSG", "CPRIVMSG"):
                for target in line.target.split(","):
                    self._note_calls(target, line)

    def _note_calls(self, target: str, line: Line) -> None:
        """A player's nick begins with his channel's name."""
        stories = self._stories.get("#" + target.lstrip("#")[:3])
        for sentence in self._reader.read(target, line.plain):
            if stories and sentence.key.endswith(_CALLS):
                stories.of(sentence).sent.append(Whisper(who(target), sentence, line.time))

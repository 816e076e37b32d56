"""Someone who looks at a page, and notes all that it shows him. The shared screen is one."""

import asyncio
import re
import time

from tests.soak.players.page import Page, chat_in, is_reply, sentences_in
from tests.soak.pulse import BEAT, Pulse
from tests.soak.story import Sighting, Stories
from tests.soak.theme import NO_GAME

SCREEN = "the shared screen"
_ABOUT = re.compile(r'data-sheet="(\d+)">(?:(?!<li>).)*?<span class="about">“?([^<”]+)')


class Viewer:
    def __init__(self, page: Page, stories: Stories) -> None:
        self.name, self.page, self._stories = page.name, page, stories
        self._stamp = NO_GAME  # of his last sentence, since chat has none
        page.on_message = self._read

    def _read(self, message: dict) -> None:
        for line in message.get("lines", ()):
            chat = chat_in(line, self._stamp)
            for sentence in [chat] if chat else sentences_in(line["html"]):
                if not is_reply(line):
                    self._stamp = sentence.stamp
                self._stories.of(sentence).note(self.name, sentence)
        for name, region in message.get("regions", {}).items():
            # The guide quotes what each role of the ruleset could be told.
            for sentence in sentences_in(region) if name != "guide" else ():
                self._stories.of(sentence).note(self.name, sentence)


class Screen(Viewer):
    async def run(self, pulse: Pulse) -> None:
        await asyncio.gather(self.page.stay_open(), self._keep_time(pulse))

    async def _keep_time(self, pulse: Pulse) -> None:
        while True:
            story, asked_at = self._stories.current, time.monotonic()
            await self.page.round_trip()
            pulse.beat()
            if self.page.phase:
                story.sightings.append(Sighting(asked_at, *self.page.phase))
            await asyncio.sleep(BEAT)

    def _read(self, message: dict) -> None:
        super()._read(message)
        story, regions = self._stories.current, message.get("regions", {})
        shown = [*regions.items(), *(("log", line["html"]) for line in message.get("lines", ()))]
        for place, markup in shown:
            if re.search(r'class="[^"]*secret', markup) or (place == "card" and markup):
                story.screens_secrets.append(markup)
        if self.page.phase:
            tiles = _ABOUT.findall(regions.get("players", ""))
            story.screens_roles |= {(self.page.phase[0], int(s), role.lower()) for s, role in tiles}

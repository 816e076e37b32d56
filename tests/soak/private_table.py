"""A table that a visitor has opened, with guests alone."""

import time
from collections.abc import Iterator
from urllib.parse import urljoin

from tests.soak.checks.wire import SECLUDED
from tests.soak.story import Story
from tests.soak.table import Game, Run, Table
from tests.soak.waiting import RETRY, alongside, until
from wolfbot.web.private_tables import channel_of

NAMES = [SECLUDED + letter for letter in "abcde"]


class PrivateTable(Table):
    def __init__(self, run: Run) -> None:
        super().__init__("a private table", run)

    async def run(self, games: Iterator[Game]) -> None:
        form = f"{self._run.url}/new"
        hosts_link = urljoin(form, await self._page("visitor", form).visit("POST"))
        url = hosts_link.partition("/host")[0]
        self.channel = channel_of(url.rpartition("/")[2])
        self._open_pages(url, NAMES)
        await self._guests[0].page.visit("GET", url=hosts_link)
        async with alongside(self._screen.run(self._pulse), *(each.run() for each in self._guests)):
            await self._play_all(games)
            await self._judge_the_last()

    async def _play(self, story: Story) -> None:
        host, screen = self._guests[0], self._screen.page
        for guest in self._guests:
            guest.wants_seat = True
        await until(lambda: all(guest.is_in_lobby for guest in self._guests))
        self.stories.begin(story)
        for guest in self._guests:
            guest.wants_seat = None
        size = min(size for size in story.ruleset.sizes() if size >= len(NAMES))
        # The answers come in the new theme, and a bot that cannot store the choice keeps the old.
        while not self._is_chosen(story):
            await host.type(f"!set theme {story.stamp}")
            await host.type(f"!ruleset {story.ruleset.name}")
            await until(lambda: self._is_chosen(story), RETRY)
        while not host.page.phase:
            await host.type(f"!fill {size}")
            await host.type("!start")
            await until(lambda: host.page.phase, RETRY)
        await screen.round_trip()
        await until(lambda: not screen.phase)
        story.ended_at = time.monotonic()
        self._findings.happened["games at a private table"] += 1

    def _is_chosen(self, story: Story) -> bool:
        sky = self._guests[0].page.regions.get("sky", "")
        return f'data-theme="{story.stamp}"' in sky and f">{story.ruleset.name}<" in sky

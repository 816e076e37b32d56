"""Checks a channel's voices and +m, all the time, against the game as it has been told."""

import asyncio
from collections.abc import Sequence

from tests.soak.findings import Findings
from tests.soak.players.player import Player
from tests.soak.players.watcher import Watcher
from tests.soak.story import Stories
from tests.soak.waiting import until

# Modes and narration cannot arrive at once. Only a difference that lasts is looked into.
BRIEF = 0.25


class VoiceCheck:
    def __init__(
        self, players: Sequence[Player], watcher: Watcher, stories: Stories, findings: Findings
    ) -> None:
        self._players = players
        self._watcher, self._stories, self._findings = watcher, stories, findings

    def difference(self) -> str:
        story, watcher = self._stories.current, self._watcher
        if story.phase.name == "lobby":
            return ""
        speakers = set()
        talks_at_night = story.phase.name == "night" and story.ruleset.rules.night_talk
        if story.phase.name in ("day", "gallows", "dying") or (talks_at_night and story.days):
            # Once no person is alive, days are no longer called.
            dealt = {story.seat(each.name) for each in self._players if each.knows(story).card}
            first_called = next(iter(story.days.values()), dealt)
            speakers = set(map(story.holder, first_called - story.deaths)) & watcher.present()
        voiced, should_moderate = watcher.voiced() - story.in_next_lobby, story.phase.name != "over"
        silent = voiced - speakers
        if (story.phase.name == "dying" or talks_at_night) and not story.days:
            # No day has named the living, and they get no voice until all have their cards.
            silent &= set(map(story.holder, story.deaths))
        wrong = [f"{name} has voice" for name in sorted(silent)]
        not_logged_in = {each.name for each in self._players if not each.is_recognisable}
        wrong += [f"{name} has no voice" for name in sorted(speakers - voiced - not_logged_in)]
        if watcher.is_moderated != should_moderate:
            wrong.append(f"the channel is {'+' if watcher.is_moderated else '-'}m")
        return ", ".join(wrong)

    async def run(self) -> None:
        """A difference is a fault if it outlasts two answers of the bot, however slow those are.

        The first shows that the bot knows all that we do; the second, that it has no more to tell.
        """
        while True:
            await until(lambda: self._watcher.bot_is_op and self.difference())
            before = self._situation()
            await asyncio.sleep(BRIEF)
            if await self._outlasts_an_answer(before) and await self._outlasts_an_answer(before):
                story = self._stories.current
                where = f"{story.label}, {story.phase.name} {story.phase.number or ''}".strip()
                check = "clean" if story.phase.name == "over" else "voices"
                self._findings.fail(check, f"{where}: {self.difference()}")
                await until(lambda before=before: self._situation() != before)

    async def _outlasts_an_answer(self, before: object) -> bool:
        if self._situation() != before:
            return False
        return await self._watcher.round_trip() and self._situation() == before

    def _situation(self) -> object:
        story = self._stories.current
        changes = len(story.deaths), len(story.swaps), self._watcher.upsets
        return story, story.phase, changes, self.difference()

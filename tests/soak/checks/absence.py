"""Checks that nobody who is in the channel, and can be recognised, dies as absent."""

from collections.abc import Sequence

from tests.soak.findings import Findings
from tests.soak.players.player import Player
from tests.soak.players.watcher import Member, Watcher
from tests.soak.story import Stories
from tests.soak.theme import Sentence, who
from tests.soak.waiting import until


class AbsenceCheck:
    def __init__(
        self, players: Sequence[Player], watcher: Watcher, stories: Stories, findings: Findings
    ) -> None:
        self._players, self._watcher = players, watcher
        self._stories, self._findings = stories, findings
        self._known: set[Member] = set()  # whose joins the bot has surely read

    async def run(self) -> None:
        """A return may cross the news of a death. So it counts only once a bot that had op
        throughout has answered a bystander: it has then read the join, and told all its news."""
        watcher = self._watcher
        while True:
            await until(lambda: watcher.bot_is_op and self._here() - self._known)
            here, bot, deops = self._here(), watcher.members[watcher.bot_nick], watcher.deops
            is_answered = await watcher.round_trip()
            if is_answered and bot in watcher.members.values() and watcher.deops == deops:
                self._findings.checked["arrivals"] += len(here - self._known)
                self._known = here

    def hear(self, sentence: Sentence) -> None:
        """Before the story has it, since after a crash a line may come twice."""
        story = self._stories.of(sentence)
        if sentence.key == "died.absent" and story.is_news(sentence):
            name = who(sentence["player"])
            self._findings.checked["deaths as absent"] += 1
            if any(member.name == name for member in self._known & self._here()):
                self._findings.fail("present", f"{story.label}: {name} is here, and died as absent")

    def _here(self) -> set[Member]:
        names = {player.name for player in self._players if player.is_recognisable}
        return {member for member in self._watcher.members.values() if member.name in names}

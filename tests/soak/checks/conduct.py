"""Checks each sentence in a channel as it is said: who gets a seat, who is obeyed, what goes on."""

from tests.soak.findings import Check, Findings
from tests.soak.players.watcher import Member, Watcher
from tests.soak.story import Stories, Story
from tests.soak.theme import NOBODY, Sentence, is_computer, who

# What only an admin's command brings about, with the commands that do.
_ORDERED = {
    "table.stopped": {"stop"},
    "admin.skipped": {"skip"},
    "died.removed": {"remove", "ban"},
}
_COUNTED = {
    "table.stopped": "games stopped",
    "admin.skipped": "phases skipped",
    "died.removed": "players removed",
    "swap.offered_to_queue": "empty seats offered to the queue",
    "split.wrecked": "games that a split wrecked",
    "claimed.role": "claims",
}
# The table says these for a computer, of a line that it could not read.
_NO_ANSWERS = (".puzzled", ".obliged", ".amused", ".greeted")
ENOUGH_TALK = 20  # lines, of which most are answered before the day is over
FEWEST_ANSWERS = 1 / 8  # of those lines


def judge_talk(findings: Findings) -> None:
    spoken = findings.abuse["lines to computers by day"]
    answers = findings.happened["computers' answers"]
    if spoken >= ENOUGH_TALK and answers < FEWEST_ANSWERS * spoken:
        findings.fail("talk", f"computers answered {answers} of {spoken} lines")


class ConductCheck:
    def __init__(self, watcher: Watcher, stories: Stories, findings: Findings) -> None:
        self._watcher, self._stories, self._findings = watcher, stories, findings
        self._paused: Member | None = None  # the bot that has said so; a restart ends a pause

    def hear(self, sentence: Sentence) -> None:
        """Before the story has it."""
        story, key = self._stories.of(sentence), sentence.key
        self._follow_storage(story, sentence)
        if key.startswith("remarked."):
            self._check_remark(story, sentence)
        self._findings.happened["barred people refused"] += key == "cannot.barred"
        if key == "lobby.joined" and sentence.stamp == story.stamp:
            for name in story.seats(sentence["names"]):
                if story.banned.get(name, story.phase) is None:
                    self._fail("sanctions", story, f"{name} is banned, and has joined")
        if story.is_news(sentence):
            self._check_news(story, sentence)

    def _check_news(self, story: Story, sentence: Sentence) -> None:
        key = sentence.key
        if key in _COUNTED:
            self._findings.happened[_COUNTED[key]] += 1
        if key in _ORDERED and not _ORDERED[key] & story.admin_orders:
            self._fail("admins", story, f"{key}, which no admin ordered")
        elif key == "table.breach":
            self._fail("sanctions", story, "a ban for a breach, though all came by invitation")
        elif key == "table.taken_over":
            self._findings.happened["seats passed to a computer"] += 1
        elif key == "swap.done":
            self._check_swap(story, sentence["name"], who(sentence["substitute"]))
        elif key == "day_began.call":
            alive = {story.holder(seat) for seat in story.seats(sentence["alive"])}
            for name, phase in story.banned.items():
                # The call that follows the answer to a ban may have been made before it.
                if name in alive and (phase is None or phase.turn + 2 < story.phase.turn):
                    self._fail("sanctions", story, f"{name} is banned, and plays on")

    def _check_swap(self, story: Story, giver: str, taker: str) -> None:
        if is_computer(giver):
            self._findings.happened["second seats of a lone person"] += 1
            return
        self._findings.happened["seats passed to a person"] += 1
        insiders = {*next(iter(story.days.values()), ()), *story.deaths, *story.spectators}
        insiders |= {name for swap in story.swaps for name in (swap.giver, swap.taker)}
        if taker in insiders - {who(giver)}:
            self._fail("swaps", story, f"{taker} has played or watched, and takes a seat")

    def _check_remark(self, story: Story, sentence: Sentence) -> None:
        is_answer = sentence["asker"] != NOBODY and not sentence.key.endswith(_NO_ANSWERS)
        self._findings.happened["computers' answers" if is_answer else "computers' remarks"] += 1
        if story.phase.name == "night" and not story.ruleset.rules.night_talk:
            self._fail("talk", story, f"{sentence['player']} talks in the channel at night")

    def _follow_storage(self, story: Story, sentence: Sentence) -> None:
        key, bot = sentence.key, self._watcher.members.get(self._watcher.bot_nick)
        if key == "storage.paused":
            self._findings.checked["pauses for the database"] += 1
            self._paused = bot
        elif key == "storage.resumed" or story.phase.name in ("lobby", "over"):
            self._paused = None
        elif (
            bot
            and self._paused is bot
            and key.startswith(("died.", "verdict.", "no_lynch.", "dawned."))
        ):
            self._fail("storage", story, f"{key}, though the game is paused for the database")

    def _fail(self, check: Check, story: Story, text: str) -> None:
        self._findings.fail(check, f"{story.label}: {text}")

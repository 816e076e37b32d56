"""Checks that each guest's page ended with the game's story, whole and once, however it slept."""

from collections import Counter

from tests.soak.checks.privacy import keys_of
from tests.soak.findings import Findings
from tests.soak.record import Record
from tests.soak.story import Story
from wolfbot.web.limits import KEPT_LINES

# Nothing else says these, and they are said even when no person is left alive.
_LANDMARKS = (
    *("announced.", "dawned.", "died.", "verdict.guilty", "no_lynch.", "ended.toll"),
    *("told.", "vision.", "checked.", "tracked.", "watched.", "became", "passed"),
)


def judge_pages(story: Story, record: Record, findings: Findings) -> None:
    game = record.game
    for name, (lines, keys) in story.pages.items():
        # After a restart only those who kept their seat to a game's result are told it again.
        seats = [s for s in record.seats_of(name) if game.holders(s) == [name]]
        if not seats or seats[0] in game.state.departed or not game.state.winner:
            continue
        told = (key for e in record.events() if e.reaches(seats[0]) for key in keys_of(e))
        due = Counter(key for key in told if key.startswith(_LANDMARKS) and key != "told.")
        shown = Counter(key for key in keys if key.startswith(_LANDMARKS))
        findings.checked["pages with the whole story"] += 1
        if lines < KEPT_LINES and due - shown:
            findings.fail("pages", f"{story.label}: {name}'s page lacks {dict(due - shown)}")
        if shown - due:
            findings.fail("pages", f"{story.label}: {name}'s page repeats {dict(shown - due)}")

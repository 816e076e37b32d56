"""The soak's check for lost moves, where the channel hears of the phases late."""

import pytest

from tests.soak.checks.moves import judge_moves
from tests.soak.findings import Findings
from tests.soak.players.client import Transcript
from tests.soak.players.network import Access
from tests.soak.players.player import Player
from tests.soak.story import Move, Night, Phase, Stories, Story
from tests.soak.theme import Sentence
from tests.support.club import built_ins


@pytest.mark.parametrize(
    ("day_seconds", "next_mover", "faults"), [(0, "ann", 0), (1, "ann", 1), (0, "bob", 1)]
)
def test_an_order_may_be_missing_only_if_its_own_giver_can_have_replaced_it(
    day_seconds, next_mover, faults
):
    first, day, second = Phase("night", 1, 1), Phase("day", 1, 2), Phase("night", 2, 3)
    story = Story("game", "one", built_ins().rulesets["basic"])
    story.began = {first: 0, day: 5, second: 5 + day_seconds}
    story.moves = [
        Move("ann", "seer.see", ("cat",), first, acknowledged_at=4),
        Move(next_mover, "seer.see", ("dan",), second, acknowledged_at=7),
    ]
    story.nights = {
        1: Night("eve", set(), has_blocked=False),
        2: Night("fay", {("seer.see", next_mover, ("dan",))}, has_blocked=False),
    }
    judge_moves(story, findings := Findings())
    assert len(findings.faults) == faults


@pytest.mark.parametrize("has_swapped", [False, True])
def test_a_new_seats_retold_choice_acknowledges_no_order_of_the_old_seat(has_swapped):
    story, stories = Story("game", "one", built_ins().rulesets["basic"]), Stories()
    stories.begin(story)
    story.moves = [order := Move("ann", "seer.see", ("cat",), Phase("night", 1, 1))]
    ann = Player("ann", "#c", Access(port=0), Transcript(), stories, Findings(), "seed")
    if has_swapped:
        ann._hear(Sentence("swap.welcome", "one", {}), "ann")
    ann._hear(Sentence("roles.seer.see.chosen", "one", {"target": "cat"}), "ann")
    assert (order.acknowledged_at is None) == has_swapped

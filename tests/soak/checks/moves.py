"""Checks a finished game's acknowledged moves against what the bot told at its end."""

from collections.abc import Iterator

from tests.soak.findings import Findings
from tests.soak.story import DEPARTURES, PACK_KILL, Move, Story
from wolfbot.engine.language.role import Ability

AT_ONCE = 0.25  # seconds; no day that people could play is this short


def judge_moves(story: Story, findings: Findings) -> None:
    for move in story.moves:
        if move.acknowledged_at and (was_kept := _was_kept(story, move)) is not None:
            findings.checked[f"{move.what}s" if move.what in ("join", "vote") else "orders"] += 1
            findings.checked["moves before a kill in their game"] += any(
                move.acknowledged_at < at < story.ended_at for at in findings.kill_times
            )
            if not was_kept:
                findings.fail("moves", f"{story.label}: lost {_described(move)}")
    for problem in _wrongly_alive(story):
        findings.fail("moves", f"{story.label}: {problem}")


def _was_kept(story: Story, move: Move) -> bool | None:
    """None if the rules let it lapse, or nothing that was told depends on it."""
    if move.what == "join":
        return None if move.seat in story.left_lobby else move.seat in story.cards
    if move.what == "vote":
        return _vote_was_kept(story, move)
    # An acknowledgement names no phase, so it may be for any in which this was typed.
    same = (move.seat, move.what, move.targets)
    tries = [each for each in story.moves if (each.seat, each.what, each.targets) == same]
    outcomes = [_took_effect(story, each) for each in tries]
    return True if True in outcomes else None if None in outcomes else False


def _vote_was_kept(story: Story, move: Move) -> bool | None:
    condemned, voters = story.verdicts.get(move.phase, (None, set()))
    has_lapsed = _lost_the_seat(story, move) or (move.seat, move.phase) in story.wounds
    return None if has_lapsed or (condemned,) != move.targets else move.seat in voters


def _took_effect(story: Story, move: Move) -> bool | None:
    if move.what == "angel.save":
        lynched = [d.phase for d in story.deaths.values() if d.how == "lynched"]
        return None if _lost_the_seat(story, move) else move.phase not in lynched
    night = story.nights.get(move.phase.number)
    if night is None or not _is_for_night_only(story, move) or _may_be_void(story, move):
        return None
    if (move.what, move.seat, move.targets) not in night.deeds:
        return None if _may_be_replaced(story, move) or _is_forced(story, move) else False
    choices = {targets for what, _, targets in night.deeds if what == PACK_KILL}
    is_decisive = move.what == PACK_KILL and len(choices) == 1 and not night.has_blocked
    return not is_decisive or (night.victim,) == move.targets


def _is_for_night_only(story: Story, move: Move) -> bool:
    """Any other ability may have been used at once, by day, which is not recounted."""
    return all({"night", "first_night"} >= set(each.when) for each in _abilities(story, move))


def _is_forced(story: Story, move: Move) -> bool:
    """The bot chooses for whoever does not, which reads like a late acknowledgement."""
    return any(each.forced for each in _abilities(story, move))


def _abilities(story: Story, move: Move) -> list[Ability]:
    role, verb = move.what.split(".")
    return [each for each in story.ruleset.book[role].chosen if each.verb == verb]


def _may_be_void(story: Story, move: Move) -> bool:
    """A departure voids orders by or on that player, and those of whomever it turns."""
    gone = {s for s, d in story.deaths.items() if d.how in DEPARTURES and d.phase == move.phase}
    affected = gone | story.turned() if gone else set()
    return _was_handed_on(story, move) or bool(affected & {move.seat, *move.targets})


def _may_be_replaced(story: Story, move: Move) -> bool:
    """A bot that could not speak in the channel tells of a skipped day only with the next night.
    What was typed meanwhile was for that night, and his next order took its place."""
    dawn = next((at for p, at in story.began.items() if p.turn == move.phase.turn + 1), None)
    return dawn is not None and any(
        (each.seat, each.what) == (move.seat, move.what)
        and 0 <= story.began[each.phase] - dawn < AT_ONCE
        for each in story.moves
    )


def _lost_the_seat(story: Story, move: Move) -> bool:
    death = story.deaths.get(move.seat)
    return (death is not None and death.phase == move.phase) or _was_handed_on(story, move)


def _was_handed_on(story: Story, move: Move) -> bool:
    """The new holder may choose otherwise. Until the channel hears of it, he has no seat's name."""
    swaps = [swap for swap in story.swaps if swap.phase == move.phase]
    return any(move.seat in (swap.seat, swap.taker) for swap in swaps)


def _wrongly_alive(story: Story) -> Iterator[str]:
    for day, alive in story.days.items():
        dead = {name for name, death in story.deaths.items() if death.phase.turn < day.turn}
        if wrong := alive ^ (set(story.cards) - dead):
            yield f"day {day.number} disagrees with the deaths told, on {sorted(wrong)}"


def _described(move: Move) -> str:
    what = " ".join([move.what, *move.targets])
    return f"{move.seat}'s {what} ({move.phase.name} {move.phase.number})"

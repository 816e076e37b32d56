"""Judges a finished game against the cards and the nights that the bot told at its end."""

import re
from collections.abc import Iterator

from .findings import Findings
from .story import DEPARTURES, Move, Story, Whisper
from .theme import Sentence

_DEAD, _SEATED = "dead", "seated"
_FOR_WHOM = {
    "dealt": "werewolf",
    "pack_chose": "werewolf",
    "table.chat_wolves": "werewolf",
    "network.room_wolves": "werewolf",
    "vision": "seer",
    "scrying": "wizard",
    "watch": "investigator",
    "cold_trail": "hunter",
    "table.chat_dead": _DEAD,
    "table.dead_chat": _DEAD,
    "network.room_dead": _DEAD,
    **dict.fromkeys(["asked", "dropped", "passed", "voided", "refused"], _SEATED),
    **dict.fromkeys(["table.reminder", "table.idle_warning", "status.spent"], _SEATED),
}


def judge(story: Story, findings: Findings) -> None:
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
    for whisper in story.whispers:
        findings.checked["private sentences"] += 1
        if not _may_hear(story, whisper):
            findings.fail("privacy", f"{story.label}: {whisper.listener} got {whisper.sentence}")


def audience(sentence: Sentence) -> str | None:
    """A role, the dead, or anyone with a seat. None if it is no secret."""
    head, *rest = sentence.key.split(".")
    if head == "roles":
        return None if rest[1] == "help" else rest[0]
    return _FOR_WHOM.get(sentence.key) or _FOR_WHOM.get(head)


def _may_hear(story: Story, whisper: Whisper) -> bool:
    card, death = story.cards.get(whisper.listener), story.deaths.get(whisper.listener)
    meant_for = audience(whisper.sentence)
    if card is None:
        return False
    if meant_for == _DEAD:
        # A muted bot can be one phase ahead of what it has told the channel.
        return death is not None and death.phase.turn <= whisper.phase.turn + 1
    if death and whisper.sentence.key == "table.chat_wolves":
        spoken = re.search(r"turn (\d+)", whisper.sentence["text"])
        if spoken and int(spoken[1]) > death.phase.turn:
            return False
    return meant_for in (_SEATED, *card)


def _was_kept(story: Story, move: Move) -> bool | None:
    """None if the rules let it lapse, or nothing that was told depends on it."""
    if move.what == "join":
        return None if move.player in story.left_lobby else move.player in story.cards
    if move.what == "vote":
        return _vote_was_kept(story, move)
    if move.what == "angel":
        lynched = [d.phase for d in story.deaths.values() if d.how == "lynched"]
        return None if _died_in_its_phase(story, move) else move.phase not in lynched
    return _order_was_kept(story, move)


def _vote_was_kept(story: Story, move: Move) -> bool | None:
    condemned, voters = story.verdicts.get(move.phase, (None, set()))
    has_lapsed = _died_in_its_phase(story, move) or story.wounds.get(move.player) == move.phase
    return None if has_lapsed or condemned != move.target else move.player in voters


def _order_was_kept(story: Story, move: Move) -> bool | None:
    # An acknowledgement names no night, so it may be for any in which this was typed.
    same = (move.player, move.what, move.target)
    tries = [each for each in story.moves if (each.player, each.what, each.target) == same]
    outcomes = [_took_effect(story, each) for each in tries]
    return True if True in outcomes else None if None in outcomes else False


def _took_effect(story: Story, move: Move) -> bool | None:
    night = story.nights.get(move.phase.number)
    deaths = [story.deaths.get(each) for each in (move.player, move.target)]
    if night is None or any(d and d.how in DEPARTURES and d.phase == move.phase for d in deaths):
        return None
    if move.what != "werewolf":
        return (move.what, move.player, move.target) in night.deeds
    # People in a pack always agree, but a computer may overrule them.
    has_computer = any("." in name and "werewolf" in card for name, card in story.cards.items())
    return None if has_computer else night.victim == move.target


def _died_in_its_phase(story: Story, move: Move) -> bool:
    death = story.deaths.get(move.player)
    return death is not None and death.phase == move.phase


def _wrongly_alive(story: Story) -> Iterator[str]:
    for day, alive in story.days.items():
        dead = {name for name, death in story.deaths.items() if death.phase.turn < day.turn}
        if wrong := alive ^ (set(story.cards) - dead):
            yield f"day {day.number} disagrees with the deaths told, on {sorted(wrong)}"


def _described(move: Move) -> str:
    return f"{move.player}'s {move.what} {move.target} ({move.phase.name} {move.phase.number})"

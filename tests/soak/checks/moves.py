"""Checks that each acknowledged move was stored, once, and had its effect."""

from collections import Counter

import msgspec

from tests.soak.findings import Findings
from tests.soak.record import Record
from tests.soak.story import Move, Story, Tap, Whisper
from tests.soak.theme import NOBODY
from wolfbot.engine import game as engine
from wolfbot.engine.events import Chosen, Refused
from wolfbot.engine.moves import PlayerMove, Use, Vote


def judge_moves(story: Story, record: Record, findings: Findings) -> None:
    def judge(kind: str, what: object, at: float, was_kept: bool | None) -> None:
        if was_kept is not None:
            findings.checked[kind] += 1
            is_before = any(at < kill < story.ended_at for kill in findings.kill_times)
            findings.checked["moves before a kill in their game"] += is_before
        if was_kept is False:
            findings.fail("moves", f"{story.label}: lost {what}")

    for move in story.moves:
        if move.acknowledged_at and move.what in ("join", "vote"):
            judge(f"{move.what}s", move, move.acknowledged_at, _was_kept(move, story, record))
    for whisper in story.whispers.values():
        key, names = whisper.sentence.key, set(whisper.sentence.values.values())
        # A page shows a wolf's pass as a choice of nobody.
        if key.startswith("roles.") and key.endswith(".chosen") and names != {NOBODY}:
            judge("orders", whisper, whisper.at, _was_ordered(whisper, record))
    taps = [tap for tap in story.taps if tap.game == record.game.number]
    for tap in taps:
        judge("taps", tap, tap.at, _was_made(tap, record, findings.kill_times))
    for problem in (*_made_twice(taps, record), *_without_effect(record)):
        findings.fail("moves", f"{story.label}: {problem}")


def _was_kept(move: Move, story: Story, record: Record) -> bool | None:
    seats = record.seats_called(move.seat)
    if move.what == "join":
        return None if move.seat in story.left_lobby else bool(seats)
    choices = {move.targets[0], *record.seats_called(move.targets[0])}
    votes = [e.move for state, e in record.moves() if state.day == move.phase.number]
    return any(Vote(seat, choice) in votes for seat in seats for choice in choices)


def _was_ordered(whisper: Whisper, record: Record) -> bool:
    def is_named(seat: int | None, name: str) -> bool:
        return name == NOBODY if seat is None else seat in record.seats_called(name)

    sentence = whisper.sentence
    # A deed done in everyone's sight is not confirmed, but the page still lists it.
    standing = (deed.told_as(Chosen) for state in record.states for deed in state.orders)
    return any(
        isinstance(event, Chosen)
        and event.to[0] in record.seats_of(whisper.listener)
        and sentence.key in event.phrases()
        and any(is_named(event.target, name) for name in sentence.values.values())
        and any(is_named(event.second, name) for name in sentence.values.values())
        for event in (*record.events(), *standing)
    )


def _was_made(tap: Tap, record: Record, kill_times: list[float]) -> bool | None:
    """None if it was refused, or the refusal may have been lost with the bot or the last game."""
    if not tap.acknowledged_at or tap.was_refused:
        return None
    moves = _as_moves(tap, record)
    if any(state.turn == tap.turn and entry.move in moves for state, entry in record.moves()):
        return True
    if tap.is_wiped:
        return None
    if any(tap.at < kill < tap.acknowledged_at for kill in kill_times):
        states = [state for state in record.states if state.turn == tap.turn]
        answers = (engine.step(state, move)[1] for state in states for move in moves)
        if tap.is_late or any(isinstance(events[0], Refused) for events in answers):
            return None
    return False


def _as_moves(tap: Tap, record: Record) -> list[PlayerMove]:
    seats = record.seats_of(tap.player)
    return [msgspec.convert(tap.move | {"seat": seat}, PlayerMove) for seat in seats]


def _made_twice(taps: list[Tap], record: Record) -> list[str]:
    """Of guests. An IRC player with a page may have typed the same, and the bot may answer or
    finish for anyone."""
    tapped = Counter(
        (tap.turn, move)
        for tap in taps
        for move in _as_moves(tap, record)
        if tap.player.endswith(".web") and isinstance(move, Use | Vote)
        if record.game.holders(move.seat) == [tap.player]
    )
    made = Counter((state.turn, entry.move) for state, entry in record.moves())
    return [f"{move} was made twice" for turn, move in made - tapped if (turn, move) in tapped]


def _without_effect(record: Record) -> list[str]:
    """If the bot had forgotten a move that it stored, the game would have gone otherwise."""
    encode = msgspec.json.encode
    return [
        f"played again, {entry.move} gives {events}, and not {entry.events}"
        for entry, events in zip(record.entries, record.replayed, strict=True)
        if encode(entry.events) != encode(events)
    ][:1]

"""Checks who heard each secret sentence of a finished game, on IRC or on a page."""

import re
from functools import cache

from tests.soak.findings import Findings
from tests.soak.record import Record
from tests.soak.story import Story, Whisper
from wolfbot.engine.effects.tell import Told
from wolfbot.engine.events import Claimed, Died, Event
from wolfbot.engine.resolving.matching import chat_of

_TEAM = ("table.chat_wolves", "table.chat_team", "network.room_wolves", "team.")
_DEAD = ("table.chat_dead", "table.dead_chat", "network.room_dead", "spectate.arrived")
_SEATED = (
    *("refused.", "table.reminder", "table.idle_warning", "status.spent", "nudge."),
    *("swap.welcome", "suspicion.", "prove.your_code", "prompted.", "cast", "passed"),
)
# One line in a side channel serves all who are in it, the chooser too.
_IN_THE_ROOM = {
    "pack_withdrew",
    *(f"pack_chose.{e}" for e in ("victim", "nobody", "deed", "so_far")),
}
_PUBLIC = ("nudge.lull", "nudge.victim_by")
# These are secret even in a game that stored none.
_PRIVATE = ("roles.", "dealt.", "pack_")


def judge_privacy(story: Story, record: Record, findings: Findings) -> None:
    public = {key for event in record.events() if event.to is None for key in keys_of(event)}
    private = {key for event in record.events() if event.to for key in keys_of(event)} - public
    own = cache(lambda listener: _told_to(listener, record))

    def may_hear(whisper: Whisper) -> bool | None:
        """None if it is no secret."""
        key = whisper.sentence.key
        if key.startswith(_TEAM):
            return _is_in_the_chat(whisper, record)
        if key.startswith(_DEAD):
            return _is_among_the_dead(whisper, story, record)
        if key.startswith(_SEATED) and key not in _PUBLIC:
            return whisper.listener in record.tenures
        if key.startswith(_PRIVATE) or (key in private and not key.startswith("remarked.")):
            return _subject(key) in own(whisper.listener)
        return None

    for whisper in story.whispers.values():
        if (is_allowed := may_hear(whisper)) is not None:
            findings.checked["private sentences"] += 1
        if is_allowed is False:
            findings.fail("privacy", f"{story.label}: {whisper.listener} got {whisper.sentence}")
    _judge_the_screen(story, record, findings)


def keys_of(event: Event) -> list[str]:
    return [f"told.{event.line}"] if isinstance(event, Told) else event.phrases()


def _subject(key: str) -> str:
    """Whoever may hear one line of a role may hear them all."""
    return ".".join(key.split(".")[:2])


def _told_to(listener: str, record: Record) -> set[str]:
    """A card is told again as it now stands, and a page offers whatever he can do."""
    seats = record.seats_of(listener)
    keys = {k for e in record.events() if e.to and seats & set(e.to) for k in keys_of(e)}
    for seat, state in record.held_by(listener):
        keys |= {f"roles.{power.role}" for power in state.powers(seat)}
        keys |= _IN_THE_ROOM if chat_of(state, seat) else set()
    keys |= {"dealt.pack"} if "pack_changed.joined" in keys else set()
    return set(map(_subject, keys))


def _is_in_the_chat(whisper: Whisper, record: Record) -> bool:
    """Chat may be held up, and so says in which turn it was spoken, or in an earlier one."""
    values = whisper.sentence.values
    spoken = re.search(rf"psst, {record.game.number}/(\d+)", values.get("text", ""))
    chats = {
        chat_of(state, seat)
        for seat, state in record.held_by(whisper.listener)
        if seat in state.alive and state.turn >= (int(spoken[1]) if spoken else 0)
    }
    if speaker := values.get("name") or values.get("player"):
        if record.seats_called(speaker) & record.seats_of(whisper.listener):
            return True  # a page shows him his own line
        chats &= {chat_of(s, seat) for s in record.states for seat in record.seats_called(speaker)}
    return any(chats)


def _is_among_the_dead(whisper: Whisper, story: Story, record: Record) -> bool:
    latest, listener = story.latest_turn(record.game.number, whisper.at), whisper.listener
    held = [(seat, state) for seat, state in record.held_by(listener) if state.turn <= latest]
    if any(seat not in state.alive for seat, state in held):
        return True
    is_ever_unseated = len(held) < sum(state.turn <= latest for state in record.states)
    return listener in story.would_watch and is_ever_unseated


def _judge_the_screen(story: Story, record: Record, findings: Findings) -> None:
    """Its sentences are judged as anyone's. A tile may name only a claim or a dead man's card."""
    known = {(e.player, e.shown) for e in record.events() if isinstance(e, Died)}
    known |= {(e.player, e.role) for e in record.events() if isinstance(e, Claimed)}
    tiles = {(seat, role) for game, seat, role in story.screens_roles if game == record.game.number}
    findings.checked["roles on the shared screen"] += len(tiles)
    for secret in [*story.screens_secrets, *(tiles - known)][:1]:
        findings.fail("screen", f"{story.label}: the shared screen showed {secret}")

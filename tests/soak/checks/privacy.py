"""Checks who heard each secret sentence of a finished game, against its cards and deaths."""

import re

from tests.soak.findings import Findings
from tests.soak.story import Story, Whisper
from tests.soak.theme import Sentence

_DEAD, _SEATED, _PACK, _LOVER = "the dead", "anyone seated", "the pack", "a lover"
_ALLY, _ACQUAINTED = "who knows the pack", "who knows a role"
# Any other audience is a role, or the holders of an effect.
_FOR_WHOM = {
    **dict.fromkeys(["dealt.pack", "pack_chose", "pack_changed", "pack_withdrew"], _PACK),
    **dict.fromkeys(["table.chat_wolves", "network.room_wolves"], _PACK),
    "dealt.wolves": _ALLY,
    "dealt.known": _ACQUAINTED,
    "linked": _LOVER,
    "vision": "inspect",
    "checked": "inspect",
    "scrying": "scry",
    "watch": "stake_out",
    "cold_trail": "hunt",
    "tracked": "track",
    "watched": "watch",
    **dict.fromkeys(["table.chat_dead", "table.dead_chat", "network.room_dead"], _DEAD),
    "spectate.arrived": _DEAD,
    **dict.fromkeys(["asked", "dropped", "passed", "finished", "voided", "refused"], _SEATED),
    **dict.fromkeys(["became", "blocked", "now_a_packmate", "revealed.to_you"], _SEATED),
    **dict.fromkeys(["table.reminder", "table.idle_warning", "status.spent", "nudge"], _SEATED),
    **dict.fromkeys(["swap.welcome", "suspicion", "prove.your_code"], _SEATED),
}


def judge_privacy(story: Story, findings: Findings) -> None:
    for whisper in story.whispers:
        findings.checked["private sentences"] += 1
        if not _may_hear(story, whisper):
            findings.fail("privacy", f"{story.label}: {whisper.listener} got {whisper.sentence}")


def audience(sentence: Sentence, is_private: bool) -> str | None:
    """None if it is no secret."""
    head, *rest = sentence.key.split(".")
    if head == "roles":
        return _PACK if rest[:2] == ["werewolf", "kill"] else rest[0]
    if head == "remarked" and is_private:
        return _PACK
    return _FOR_WHOM.get(sentence.key) or _FOR_WHOM.get(head)


def _may_hear(story: Story, whisper: Whisper) -> bool:
    listener, meant_for = whisper.listener, audience(whisper.sentence, is_private=True)
    if meant_for == _DEAD and listener in story.would_watch and not _is_playing(story, whisper):
        return True
    seats = story.seats_held_by(listener) & set(story.cards)
    return any(_seat_may_hear(story, seat, whisper, meant_for) for seat in seats)


def _is_playing(story: Story, whisper: Whisper) -> bool:
    """Whether he held a living seat both then and later."""
    seat = story.seat(whisper.listener)
    if seat not in story.cards or story.holder(seat) != whisper.listener:
        return False
    return not _is_dead(story, seat, whisper)


def _is_dead(story: Story, seat: str, whisper: Whisper) -> bool:
    death = story.deaths.get(seat)
    # A muted bot can be one phase ahead of what it has told the channel.
    return death is not None and death.phase.turn <= whisper.phase.turn + 1


def _seat_may_hear(story: Story, seat: str, whisper: Whisper, meant_for: str) -> bool:
    sentence = whisper.sentence
    ends = [s.phase.turn for s in story.swaps if (s.seat, s.giver) == (seat, whisper.listener)]
    if sentence.key == "table.chat_wolves" and seat in story.deaths:
        ends.append(story.deaths[seat].phase.turn)
    # Chat may be held up, and so says when it was spoken.
    spoken = re.search(r"turn (\d+)", sentence.values.get("text", ""))
    if spoken and any(int(spoken[1]) > end for end in ends):
        return False
    if meant_for == _DEAD:
        return _is_dead(story, seat, whisper)
    return meant_for in _audiences_of(story, seat)


def _audiences_of(story: Story, seat: str) -> set[str]:
    book = story.ruleset.book
    roles = [book[role] for role in _roles_held(story, seat)]
    effects = {effect.name for role in roles for each in role.abilities for effect in each.do}
    facts = {
        _SEATED: True,
        _PACK: any(role.pack for role in roles),
        _ALLY: any("pack" in role.knows for role in roles),
        _ACQUAINTED: any(role.knows for role in roles),
        _LOVER: seat in story.lovers,
    }
    return {*(role.id for role in roles), *effects, *(name for name in facts if facts[name])}


def _roles_held(story: Story, seat: str) -> set[str]:
    """The end tells the first card and the last. Only generated roles allow any between."""
    book = story.ruleset.book
    held = story.cards.get(seat, set()) | story.first_cards.get(seat, set())
    made = [role for role in book.roles.values() if role.is_custom]
    between = {each for role in made for each in role.turns_into() + role.turns_into(others=True)}
    return held | between if between and seat in story.turned() else held

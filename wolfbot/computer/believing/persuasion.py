"""How far people's talk moves a vote.

In real games talk often decides who hangs, yet says little about who is a wolf. So it leaves the
belief alone, and sways some listeners for the day. Whether it sways this one is drawn once for
each speaker and target, so that saying it again adds nothing.
"""

from collections.abc import Callable, Iterator

from wolfbot.computer.characters import character_of
from wolfbot.computer.knowing.public_memory import PublicMemory
from wolfbot.engine.cards import Seat

Dares = Callable[[float, str], bool]

_CHANCE = 0.25  # the chance that a stranger's word sways a listener
_SWAY = 1.5  # the factor on the target's threat when a listener is swayed
_WAS_RIGHT = 1.8  # these two multiply _CHANCE, once for each player whom the speaker has judged
_WAS_WRONG = 0.5
_OWN_PLEA = 0.6  # this multiplies _CHANCE when he speaks for himself
_GRUDGE = 0.15  # the chance that I hold it against him that he has accused an innocent


def swayed(threat: list[float], memory: PublicMemory, dares: Dares) -> list[float]:
    if not (memory.today.stances or any(day.stances for day in memory.past_days)):
        return threat  # no person has taken a side, which is so in every simulation
    moved = list(threat)
    for _, target, is_against in heeded(threat, memory, dares):
        moved[target] *= _SWAY if is_against else 1 / _SWAY
    for speaker in {speaker for speaker, _ in wrongly_accused(memory)}:
        moved[speaker] *= _SWAY if dares(_GRUDGE, f"grudge {speaker}") else 1
    return moved


def heeded(
    threat: list[float], memory: PublicMemory, dares: Dares
) -> Iterator[tuple[Seat, Seat, bool]]:
    """Yields today's words that sway me, as speaker, target, and whether it was against him."""
    stances, living = memory.today.stances, len(threat) - len(memory.dead)
    usual = sum(t for seat, t in enumerate(threat) if seat not in memory.dead) / max(1, living - 1)
    for (speaker, target), is_against in stances.items():
        if memory.seat in (speaker, target):
            continue
        if not is_against and target not in memory.today.suspected:
            continue  # a plea counts only as an answer to something
        chance = _CHANCE * character_of(memory.seat).open_to_talk * _credibility(memory, speaker)
        if speaker == target:
            chance *= _OWN_PLEA
        else:
            chance *= min(2, usual / threat[speaker]) if threat[speaker] else 2
        # A speaker who names several players is less convincing about each.
        chance /= sum(who == speaker and said == is_against for (who, _), said in stances.items())
        if dares(chance, f"heed {speaker} on {target}"):
            yield speaker, target, is_against


def wrongly_accused(memory: PublicMemory) -> list[tuple[Seat, Seat]]:
    """Pairs each speaker with every player whom he accused and who has proved innocent."""
    return [
        (speaker, target)
        for day in memory.past_days
        for (speaker, target), is_against in day.stances.items()
        if is_against and memory.proven.get(target) is False
    ]


def _credibility(memory: PublicMemory, speaker: Seat) -> float:
    judged = {
        target: is_against
        for day in memory.past_days
        for (who, target), is_against in day.stances.items()
        if who == speaker and target in memory.proven
    }
    factor = 1.0
    for target, is_against in judged.items():
        if memory.proven[target] != is_against:
            factor *= _WAS_WRONG
        elif is_against:
            factor *= _WAS_RIGHT
    return factor

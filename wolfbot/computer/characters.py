"""A computer's character. It depends only on the seat, so it gives away nothing of the card."""

from dataclasses import dataclass

from wolfbot.engine.cards import Seat


@dataclass(frozen=True)
class Character:
    talkative: float  # each of these three multiplies a chance, and averages 1
    open_to_talk: float
    daring: float  # in bluffs
    trusts_at: float  # he backs a claim when it is more likely than this to be true
    tells_role: bool  # whether he answers "a villager" when asked, whatever he is


# A theme lists each remark's wordings in this order.
CHARACTERS = (
    Character(1.1, 0.7, 1.4, 0.7, tells_role=True),  # blunt
    Character(0.7, 0.5, 0.5, 0.85, tells_role=False),  # careful
    Character(1.3, 1.7, 0.8, 0.55, tells_role=True),  # warm
    Character(0.9, 1.1, 1.3, 0.7, tells_role=True),  # wry
)


def voice_of(seat: Seat) -> int:
    return seat % len(CHARACTERS)


def character_of(seat: Seat) -> Character:
    return CHARACTERS[voice_of(seat)]

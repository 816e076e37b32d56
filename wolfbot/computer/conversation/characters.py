"""A computer's character. It goes by the seat, so it says nothing of the card."""

from dataclasses import dataclass

from wolfbot.engine.cards import Seat


@dataclass(frozen=True)
class Character:
    talkative: float  # each of these three is a factor on a chance, and 1 on average
    open_to_talk: float
    daring: float  # in bluffs
    trusts_at: float  # the chance of a claim's truth from which he backs it
    tells_role: bool  # when asked, he says "a villager" rather than nothing, whatever he is


# In the order of a theme's wordings.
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

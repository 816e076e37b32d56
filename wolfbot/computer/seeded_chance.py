"""Random choices with no state: the same arguments give the same result, even after a restart."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


def roll(*question: object) -> float:
    """Returns a number that is uniform in [0, 1)."""
    return int.from_bytes(blake2b(repr(question).encode(), digest_size=6).digest()) / 2**48


def pick(choices: Sequence[T], *question: object) -> T:
    return choices[int(roll(*question) * len(choices))]


def whims(seats: int, spread: float, *question: object) -> list[float]:
    """A factor for each seat, from 1 to 1 + `spread`, so that equal candidates differ."""
    noise = blake2b(repr(question).encode()).digest()
    step = spread / 255
    return [1 + step * byte for byte in (noise * (1 + seats // len(noise)))[:seats]]

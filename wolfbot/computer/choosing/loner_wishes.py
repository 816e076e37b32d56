"""Whom a loner wants dead, where his own win asks for more than staying alive."""

from wolfbot.computer.believing.mind import Mind
from wolfbot.engine.cards import Seat

_SPARED = 0.02


def is_in_my_way(mind: Mind, seat: Seat) -> bool:
    """Whether I cannot win while he lives as he is."""
    memory = mind.memory
    if memory.profile.spreads:
        return all(seat != reached for _, reached in memory.chosen)
    return memory.profile.has_a_list and seat in memory.mentions.last_named


def lynch_wishes(mind: Mind) -> dict[Seat, float]:
    """How gladly I would see each hang. It is empty if I may as well vote as a villager would."""
    others = _others(mind)
    in_my_way = [seat for seat in others if is_in_my_way(mind, seat)]
    if not in_my_way and mind.memory.profile.aim != "lynched":
        return {}
    # A vote counts for most against someone whom others suspect too.
    wishes = {s: (0.1 + mind.threat[s]) * leaves_me_time(mind, s) ** 2 for s in others}
    return {s: wish * (1 if s in (in_my_way or others) else _SPARED) for s, wish in wishes.items()}


def leaves_me_time(mind: Mind, seat: Seat) -> float:
    """The chance that his death does not end the game before I have won."""
    memory = mind.memory
    if not memory.profile.needs_time or memory.wolves_left > 1:
        return 1
    is_the_last = [each for each in _others(mind) if is_in_my_way(mind, each)] == [seat]
    return 1 if is_the_last else max(_SPARED, 1 - mind.real.wolf[seat])


def _others(mind: Mind) -> list[Seat]:
    seats = map(Seat, range(mind.possible_roles.players))
    return [seat for seat in seats if seat != mind.seat and seat not in mind.memory.dead]

"""What each effect of the role language is worth to its user, in the units of `Outlook`.

Each function is given the seat that the effect falls on, and whether to suppose him a wolf.
"""

from collections.abc import Callable

from wolfbot.computer.choosing.outlook import Outlook
from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.language.role import Effect

Value = Callable[[Outlook, Effect, Seat, bool], float]

_A_WOLF_FOUND = 1.0
_A_PLAYER_CLEARED = 0.15
_HARMLESS = 0.05  # a small worth, so that a harmless ability still gets used


def _kill(outlook: Outlook, _: Effect, seat: Seat, is_wolf: bool) -> float:
    return 0 if seat == outlook.view.public.condemned else -outlook.worth(seat, is_wolf)


def _shoot(outlook: Outlook, effect: Effect, seat: Seat, is_wolf: bool) -> float:
    return _kill(outlook, effect, seat, True) if is_wolf else -1.4 * outlook.my_worth


def _hunt(outlook: Outlook, effect: Effect, seat: Seat, is_wolf: bool) -> float:
    return _kill(outlook, effect, seat, True) if is_wolf else _learn(outlook, effect, seat, False)


def _protect(outlook: Outlook, _: Effect, seat: Seat, is_wolf: bool) -> float:
    return 0 if is_wolf else outlook.danger(seat) * outlook.worth(seat, False)


def _cover(outlook: Outlook, _: Effect, seat: Seat, is_wolf: bool) -> float:
    # I count my life at a discount, since denying the pack its first choice is worth something.
    gain = outlook.worth(seat, False) - 0.6 * outlook.my_worth
    return 0 if is_wolf else outlook.danger(seat) * gain


def _block(outlook: Outlook, _: Effect, seat: Seat, is_wolf: bool) -> float:
    return -outlook.impact_tonight(seat, is_wolf) * outlook.worth(seat, is_wolf)


def _stay(outlook: Outlook, effect: Effect, seat: Seat, is_wolf: bool) -> float:
    risk = 1 if is_wolf else outlook.danger(seat)
    safety = (outlook.danger(outlook.mind.seat) - risk) * outlook.my_worth
    return safety + (0 if is_wolf else 1.5 * _learn(outlook, effect, seat, False))


def _ambush(outlook: Outlook, _: Effect, seat: Seat, __: bool) -> float:
    return outlook.danger(seat) * (outlook.my_worth + 1)


def _learn(outlook: Outlook, _: Effect, seat: Seat, is_wolf: bool) -> float:
    memory = outlook.memory
    if seat == memory.seat or seat in memory.pack or seat in memory.shown_roles:
        return _HARMLESS / 100
    if memory.is_impostor:  # he looks for roles, among those who have claimed none
        value = _A_PLAYER_CLEARED / (2 if seat in memory.claims else 1)
    elif outlook.wolf(seat) > 0.9:
        value = _HARMLESS
    else:
        value = _A_WOLF_FOUND if is_wolf else _A_PLAYER_CLEARED
    return value / 50 if seat in memory.examined else value


def _track(outlook: Outlook, effect: Effect, seat: Seat, is_wolf: bool) -> float:
    return (
        outlook.impact_tonight(seat, True)
        if is_wolf and seat not in outlook.memory.pack
        else _HARMLESS
    )


def _watch(outlook: Outlook, _: Effect, seat: Seat, is_wolf: bool) -> float:
    return 0 if is_wolf else _A_WOLF_FOUND * outlook.danger(seat)


def _mark(outlook: Outlook, _: Effect, seat: Seat, is_wolf: bool) -> float:
    """Any mark is better than none. If another ability will strike it, an enemy is best."""
    book, card = outlook.memory.book, outlook.memory.card
    abilities = (ability for part in card.parts for ability in book[part].abilities)
    uses = [e for each in abilities for e in each.effects if e.whom and e.whom.op == "given"]
    uses = [each for each in uses if "marks" not in each.qualities]
    value = sum([value_of(use)(outlook, use, seat, is_wolf) for use in uses]) / 10
    return value + (seat != outlook.mind.seat) * 0.15


def _link(outlook: Outlook, _: Effect, seat: Seat, is_wolf: bool) -> float:
    is_friend = outlook.memory.is_impostor and outlook.worth(seat, is_wolf) > 0
    return -_HARMLESS if is_friend else _HARMLESS


def _become(outlook: Outlook, effect: Effect, seat: Seat, is_wolf: bool) -> float:
    memory = outlook.memory
    if not (new := memory.profiles.get(RoleId(effect.argument))):
        return 0
    talent = new.finds + 0.5 * new.acts_at_night
    if seat == memory.seat:  # he wins with whichever side he ends on
        old = memory.profile
        return 0.4 * (talent - old.finds) if new.aim in ("village", "wolves") else -0.5
    is_on_my_side = new.aim == memory.profile.aim
    return (1 + talent / 2 if is_on_my_side else -1) - outlook.worth(seat, is_wolf)


def _reveal(outlook: Outlook, _: Effect, seat: Seat, is_wolf: bool) -> float:
    mind, public = outlook.mind, outlook.view.public
    if outlook.memory.is_impostor:
        return -0.5 if outlook.worth(seat, is_wolf) > 0 and seat != mind.seat else -2
    if seat != mind.seat:
        return -0.1 if is_wolf else _A_PLAYER_CLEARED
    if mind.seat in outlook.memory.shown_roles:
        return 0
    against_me = [vote.seat for vote in public.votes if vote.choice == mind.seat]
    is_cornered = len(against_me) > 1 and 2 * public.weight_of(against_me) >= public.needed
    return 1 if is_cornered or mind.is_last_chance else 0.08 * public.day - 0.1


def _votes(outlook: Outlook, effect: Effect, seat: Seat, _: bool) -> float:
    return 0.15 * (int(effect.argument) - outlook.view.public.weight_of([seat]))


def _pardon(outlook: Outlook, *_: object) -> float:
    mind, public = outlook.mind, outlook.view.public
    seat = public.condemned
    if seat is None or seat not in public.alive:
        return -1
    if seat == mind.seat or seat in mind.memory.lovers:
        return -1 if mind.memory.profile.aim == "lynched" else 1
    if mind.memory.is_impostor:
        return 1 if seat in mind.memory.pack else -1
    usual = sum(mind.threat[each] for each in public.alive) / len(public.alive)
    return 1 if mind.threat[seat] < usual * (1.2 if mind.margin == 2 else 0.35) else -1


def value_of(effect: Effect) -> Value:
    """An effect that it cannot judge is thought worth using, if only just."""
    return _VALUES.get(effect.name, lambda *_: _HARMLESS)


_VALUES: dict[str, Value] = {
    "attack": _kill,
    "slay": _kill,
    "kill": _kill,
    "charge": _kill,
    "shoot": _shoot,
    "hunt": _hunt,
    "protect": _protect,
    "cover": _cover,
    "block": _block,
    "stay": _stay,
    "ambush": _ambush,
    "inspect": _learn,
    "scry": _learn,
    "stake_out": _learn,
    "track": _track,
    "watch": _watch,
    "mark": _mark,
    "link": _link,
    "become": _become,
    "reveal": _reveal,
    "votes": _votes,
    "pardon": _pardon,
}

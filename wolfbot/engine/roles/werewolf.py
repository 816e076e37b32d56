"""The pack chooses one victim a night."""

from wolfbot.engine.cards import WEREWOLF, Seat
from wolfbot.engine.events import Deed
from wolfbot.engine.role import Ability, Attack, Night, Role
from wolfbot.engine.state import State


def choices(state: State) -> tuple[Deed, ...]:
    return tuple(order for order in state.orders if order.role == WEREWOLF)


def is_settled(state: State) -> bool:
    chosen = {order.player: order.target for order in choices(state)}
    all_agree = len(chosen) == len(state.pack()) and len(set(chosen.values())) <= 1
    return all_agree or state.alpha() in chosen


def attack(night: Night) -> None:
    state = night.state
    victim = _agreed_victim(state)
    if victim is None and not state.ruleset.rules.pack_may_pass and state.pack():
        prey = [seat for seat in state.alive if not night.is_wolf(seat)]
        victim = night.draw("victim", prey) if prey else None
    if victim is not None:
        night.victim = victim
        night.attacks.append(Attack(victim, attacker=None))


def _agreed_victim(state: State) -> Seat | None:
    chosen = {order.player: order.target for order in choices(state)}
    alpha = state.alpha()
    if alpha is not None and alpha in chosen:
        return chosen[alpha]
    targets = set(chosen.values())
    return targets.pop() if len(targets) == 1 else None


ROLE = Role(WEREWOLF, "wolf", Ability("kill", on_wolf=False), other_names=("wolf",))

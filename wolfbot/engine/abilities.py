"""Using an ability: is it allowed, are you sure, and then the order or the strike."""

from msgspec.structs import replace

from wolfbot.engine.cards import WEREWOLF, RoleId, Seat
from wolfbot.engine.day import after_losses, wound
from wolfbot.engine.ending import bury, with_revenge
from wolfbot.engine.events import Asked, Chosen, Deed, Dropped, Event, PackChose, Passed
from wolfbot.engine.moves import Use
from wolfbot.engine.role import Ability
from wolfbot.engine.roles import ABILITIES, abilities_of, werewolf
from wolfbot.engine.state import Refusal, State


def use(state: State, move: Use, out: list[Event]) -> State:
    owned = abilities_of(state.cards[move.seat])
    role = next((role for role, ability in owned if ability.verb == move.verb), None)
    if role is None:
        raise Refusal("not_your_ability")
    deed = Deed(move.seat, role, move.target if ABILITIES[role].targeted else None)
    _check(state, deed)
    if move.sure or deed in state.questions or not state.ruleset.rules.confirm:
        return _carry_out(state, deed, out)
    out.append(Asked((move.seat,), role, deed.target))
    return replace(state, questions=_with(state.questions, deed))


def answer(state: State, seat: Seat, yes: bool, out: list[Event]) -> State:
    questions = [deed for deed in state.questions if deed.player == seat]
    if not questions:
        raise Refusal("no_question")
    if not yes:
        out.append(Dropped((seat,)))
        return replace(state, questions=_not_by(state.questions, seat))
    for deed in questions:
        _check(state, deed)
        state = _carry_out(state, deed, out)
    return state


def pass_night(state: State, seat: Seat, out: list[Event]) -> State:
    if state.phase != "night":
        raise Refusal("only_at_night")
    is_wolf = state.cards[seat].is_wolf
    if is_wolf and not state.ruleset.rules.pack_may_pass:
        raise Refusal("pack_must_kill")
    out.append(Passed((seat,)))
    state = replace(state, orders=_not_by(state.orders, seat))
    if is_wolf:
        state = _order(state, Deed(seat, WEREWOLF, None), out)
    passed = tuple(sorted({*state.passed, seat}))
    return replace(state, questions=_not_by(state.questions, seat), passed=passed)


def why_unusable(state: State, seat: Seat, role: RoleId, ability: Ability) -> str | None:
    if ability.once and (seat, role) in state.spent:
        return "spent"
    if state.phase not in ability.phases:
        return {"night": "only_at_night", "day": "only_by_day"}.get(
            ability.phases[0], "only_at_gallows"
        )
    if state.day < ability.from_day:
        return "too_early"
    return "wounded" if seat in state.wounded else None


def why_barred(state: State, seat: Seat, ability: Ability, target: Seat) -> str | None:
    if target == seat:
        return None if ability.on_self else "not_yourself"
    if not ability.on_wolf and state.cards[target].is_wolf:
        return "not_a_packmate"
    if not ability.on_sibling and state.are_siblings(seat, target):
        return "not_your_sibling"
    return None


def _check(state: State, deed: Deed) -> None:
    ability = ABILITIES[deed.role]
    if reason := why_unusable(state, deed.player, deed.role, ability):
        raise Refusal(reason)
    if not ability.targeted:
        return
    if deed.target is None:
        raise Refusal("needs_target")
    state.require_alive(deed.target)
    if reason := why_barred(state, deed.player, ability, deed.target):
        raise Refusal(reason, deed.target)


def _carry_out(state: State, deed: Deed, out: list[Event]) -> State:
    if state.questions:
        state = replace(state, questions=_without(state.questions, deed))
    strike = ABILITIES[deed.role].strike
    if strike is None or deed.target is None:
        out.append(Chosen((deed.player,), deed.role, deed.target))
        return _order(state, deed, out)

    result = strike(state, deed.player, deed.target)
    out.append(result.event)
    state = replace(state, spent=tuple(sorted({*state.spent, (deed.player, deed.role)})))
    if result.wounded is not None:
        state = wound(state, result.wounded)
    return after_losses(bury(state, with_revenge(state, [result.death]), out), out)


def _order(state: State, deed: Deed, out: list[Event]) -> State:
    passed = tuple(seat for seat in state.passed if seat != deed.player)
    state = replace(state, orders=_with(state.orders, deed), passed=passed)
    if deed.role == WEREWOLF and (mates := tuple(w for w in state.pack() if w != deed.player)):
        out.append(PackChose(mates, deed.player, deed.target, werewolf.choices(state)))
    return state


def _without(deeds: tuple[Deed, ...], deed: Deed) -> tuple[Deed, ...]:
    return tuple([d for d in deeds if d.player != deed.player or d.role != deed.role])


def _with(deeds: tuple[Deed, ...], deed: Deed) -> tuple[Deed, ...]:
    return tuple(sorted((*_without(deeds, deed), deed), key=lambda d: (d.player, d.role)))


def _not_by(deeds: tuple[Deed, ...], seat: Seat) -> tuple[Deed, ...]:
    return tuple(deed for deed in deeds if deed.player != seat)

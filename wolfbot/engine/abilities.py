"""The moves that use an ability: choosing it, confirming it, passing and taking it back."""

from collections.abc import Sequence

from msgspec.structs import replace

from wolfbot.engine import pack
from wolfbot.engine.cards import Seat
from wolfbot.engine.day import check_and_recount
from wolfbot.engine.effects import EFFECTS
from wolfbot.engine.events import (
    EVERYONE,
    Asked,
    Chosen,
    Deed,
    Dropped,
    Event,
    Finished,
    PackChose,
    PackWithdrew,
    Passed,
    Withdrawn,
)
from wolfbot.engine.legality import why_barred, why_unusable
from wolfbot.engine.moves import Use
from wolfbot.engine.resolution import settle, spend_uses, work_out
from wolfbot.engine.role_book import SUSPICION, Power
from wolfbot.engine.scene import Scene
from wolfbot.engine.state import Refusal, State


def power_called(state: State, seat: Seat, word: str) -> Power | None:
    owned = (*state.book.chosen(state.cards[seat]), SUSPICION)
    by_alias = (power for power in owned if word in power.ability.aliases)
    return next((power for power in owned if power.verb == word), None) or next(by_alias, None)


def use(state: State, move: Use, out: list[Event]) -> State:
    power = power_called(state, move.seat, move.verb)
    if power is None:
        raise Refusal("not_your_ability")
    named = [seat for seat in (move.target, move.second) if seat is not None]
    target, second, *_ = [*sorted(named[: power.ability.targets]), None, None]
    deed = Deed(move.seat, power.role, target, power.verb, second)
    _check(state, deed)
    if move.sure or deed in state.questions or not state.ruleset.rules.confirm:
        return _carry_out(state, deed, out)
    out.append(question(deed))
    return replace(state, questions=_with(state.questions, deed))


def question(deed: Deed) -> Asked:
    return Asked((deed.player,), deed.role, deed.target, deed.verb, deed.second)


def answer(state: State, seat: Seat, yes: bool, out: list[Event]) -> State:
    questions = [deed for deed in state.questions if deed.player == seat]
    if not questions:
        raise Refusal("no_question")
    if not yes:
        out.append(Dropped((seat,)))
        return replace(state, questions=_not_by(state.questions, seat))
    for deed in questions:
        _check(state, deed)
    for deed in questions:
        # By day the first can end the phase, its holder or the next one's target.
        if deed in state.questions and set(deed.targets) <= set(state.alive):
            state = _carry_out(state, deed, out)
    return replace(state, questions=_not_by(state.questions, seat))


def pass_night(state: State, seat: Seat, out: list[Event]) -> State:
    _require_night(state)
    is_wolf, kill = state.is_wolf(seat), state.book.pack_kill
    if is_wolf and not state.ruleset.rules.pack_may_pass:
        raise Refusal("pack_must_kill")
    out.append(Passed((seat,)))
    state = state.without_choices_of([seat])
    if is_wolf:
        state = _order(state, Deed(seat, kill.role, None, kill.verb), out)
    return replace(state, passed=tuple(sorted({*state.passed, seat})))


def finish_night(state: State, seat: Seat, out: list[Event]) -> State:
    _require_night(state)
    if any(deed.player == seat for deed in state.questions):
        raise Refusal("answer_first")
    out.append(Finished((seat,)))
    return replace(state, done=tuple(sorted({*state.done, seat})))


def withdraw(state: State, seat: Seat, out: list[Event]) -> State:
    """Unlike a pass, this leaves the player awaited."""
    afresh = state.without_choices_of([seat])
    if afresh == state:
        raise Refusal("no_order_given")
    out.append(Withdrawn((seat,)))
    if any(deed.player == seat for deed in pack.choices(state)) and (mates := _mates(state, seat)):
        out.append(PackWithdrew(mates, seat))
    return afresh


def _require_night(state: State) -> None:
    if state.phase != "night":
        raise Refusal("only_at_night")


def _check(state: State, deed: Deed) -> None:
    power = state.book.power_of(state.cards[deed.player], deed)
    if reason := why_unusable(state, deed.player, power):
        raise Refusal(reason)
    if len(set(deed.targets)) < power.ability.targets:
        raise Refusal("needs_target" if power.ability.targets == 1 else "needs_two_targets")
    for target in deed.targets:
        state.require_alive(target)
        if reason := why_barred(state, deed.player, power, target):
            raise Refusal(reason, target)


def _carry_out(state: State, deed: Deed, out: list[Event]) -> State:
    if state.questions:
        state = replace(state, questions=_without(state.questions, deed))
    chosen = Chosen((deed.player,), deed.role, deed.target, deed.verb, deed.second)
    effects = state.book.power_of(state.cards[deed.player], deed).ability.do
    if state.phase == "night" or any(EFFECTS[each.name].waits_for_verdict for each in effects):
        out.append(chosen)
        return _order(state, deed, out)

    scene = Scene(state, [deed])
    spend_uses(scene)
    work_out(scene)
    if not scene.openly and not any(event.to is EVERYONE for event in scene.news):
        out.append(chosen)  # or he would not know that it was done
    return check_and_recount(settle(scene, out), out)


def _order(state: State, deed: Deed, out: list[Event]) -> State:
    passed = tuple(seat for seat in state.passed if seat != deed.player)
    state = replace(state, orders=_with(state.orders, deed), passed=passed)
    if state.book.pack_kill.made(deed) and (mates := _mates(state, deed.player)):
        out.append(PackChose(mates, deed.player, deed.target, pack.choices(state)))
    return state


def _mates(state: State, seat: Seat) -> tuple[Seat, ...]:
    return tuple(wolf for wolf in state.pack() if wolf != seat)


def _slot(deed: Deed) -> tuple[Seat, str, str]:
    return deed.player, deed.role, deed.verb


def _without(deeds: Sequence[Deed], deed: Deed) -> tuple[Deed, ...]:
    return tuple([each for each in deeds if _slot(each) != _slot(deed)])


def _with(deeds: Sequence[Deed], deed: Deed) -> tuple[Deed, ...]:
    return tuple(sorted((*_without(deeds, deed), deed), key=_slot))


def _not_by(deeds: Sequence[Deed], seat: Seat) -> tuple[Deed, ...]:
    return tuple(deed for deed in deeds if deed.player != seat)

"""The moves that use an ability: choosing it, confirming it, passing and taking it back."""

from collections.abc import Sequence
from functools import reduce

from msgspec.structs import replace

from wolfbot.engine import events as ev
from wolfbot.engine.cards import Seat
from wolfbot.engine.events import EVERYONE, Deed, Event
from wolfbot.engine.language.book import SUSPICION, Power
from wolfbot.engine.moves import Departure, Use
from wolfbot.engine.phases import last_move, shared
from wolfbot.engine.phases.day import check_and_recount
from wolfbot.engine.phases.legality import (
    awaited,
    is_a_duty,
    is_within_reach,
    nameable,
    open_words,
    power_called,
    why_barred,
    why_no_pass,
    why_unusable,
)
from wolfbot.engine.phases.opening import prompt
from wolfbot.engine.resolving.matching import mates_of
from wolfbot.engine.resolving.scene import Death, Scene
from wolfbot.engine.resolving.settling import settle
from wolfbot.engine.resolving.stages import follow_aim, mourn, take_up, work_out
from wolfbot.engine.state import IllegalMove, State


def use(state: State, move: Use, out: list[Event]) -> State:
    power = power_called(state, move.seat, move.verb)
    if power is None:
        raise IllegalMove("not_your_ability")
    targets, word = move.targets[: power.ability.targets], move.word if power.ability.names else ""
    deed = Deed(move.seat, power.role, power.verb, targets, word, power.variant)
    _check(state, deed)
    is_repeated = any(_unordered(asked) == _unordered(deed) for asked in state.questions)
    if move.sure or is_repeated or not state.ruleset.rules.confirm:
        return _carry_out(state, deed, out)
    out.append(deed.told_as(ev.Asked))
    return replace(state, questions=_with(state.questions, deed))


def answer(state: State, seat: Seat, yes: bool, out: list[Event]) -> State:
    questions = [deed for deed in state.questions if deed.player == seat]
    if not questions:
        raise IllegalMove("no_question")
    if not yes:
        out.append(ev.Dropped((seat,)))
        return replace(state, questions=_not_by(state.questions, seat))
    for deed in questions:
        _check(state, deed)
    for deed in questions:
        # By day the first can end the phase, its holder or the next one's target.
        open_seats = nameable(state, state.book.power_of(deed))
        if deed in state.questions and set(deed.targets) <= set(open_seats):
            state = _carry_out(state, deed, out)
    return replace(state, questions=_not_by(state.questions, seat))


def pass_night(state: State, seat: Seat, out: list[Event]) -> State:
    if state.has_last_move(seat):
        return last_move.finish(state, out)
    _require_night(state)
    own = (deed for deed in state.orders if deed.player == seat)
    kept = [deed for deed in own if _is_beside_a_pass(state.book.power_of(deed))]
    state = state.without_choices_of([seat], but_final=True)
    unused = [power for power in awaited(state, seat) if not why_unusable(state, seat, power)]
    if reason := why_no_pass(state, unused):
        raise IllegalMove(reason)
    state = replace(state, orders=reduce(_with, kept, state.orders))
    out.append(ev.Passed((seat,)))
    for power in (power for power in unused if power.team and not state.is_agreed(power)):
        state = _order(state, Deed(seat, power.role, power.verb, variant=power.variant), out)
    return replace(state, passed=tuple(sorted({*state.passed, seat})))


def _is_beside_a_pass(power: Power) -> bool:
    """A pass answers the night's prompt, which asks for nothing that can be done at any time."""
    return is_a_duty(power) or not power.ability.is_nightly


def finish_night(state: State, seat: Seat, out: list[Event]) -> State:
    _require_night(state)
    if any(deed.player == seat for deed in state.questions):
        raise IllegalMove("answer_first")
    out.append(ev.Finished((seat,)))
    return replace(state, done=tuple(sorted({*state.done, seat})))


def withdraw(state: State, seat: Seat, out: list[Event]) -> State:
    """Unlike a pass, this leaves the player awaited."""
    afresh = state.without_choices_of([seat], but_final=True)
    if afresh == state:
        has_orders = any(deed.player == seat for deed in state.orders)
        raise IllegalMove("is_final" if has_orders else "no_order_given")
    out.append(ev.Withdrawn((seat,)))
    had_a_say = any(deed.player == seat for deed in shared.choices(state, state.team_of(seat)))
    if had_a_say and (mates := mates_of(state, seat)):
        out.append(ev.PackWithdrew(mates, seat))
    return afresh


def depart(state: State, gone: list[Seat], how: Departure, out: list[Event]) -> State:
    """Leaving is a death that kills nobody else, though it can change roles."""
    state = replace(state, departed=tuple(sorted((*state.departed, *gone))))
    scene = Scene(state, deaths=[Death(seat, how, labels=("left",)) for seat in gone])
    mourn(scene, scene.deaths, only="on_leaving")
    return _go_on(scene, out)


def _go_on(scene: Scene, out: list[Event]) -> State:
    """After something has happened in the middle of a phase."""
    before, state = scene.before, settle(scene, out)
    if not scene.is_night:
        return check_and_recount(state, out)
    if (state.alive, state.roles, state.statuses) == (before.alive, before.roles, before.statuses):
        return state
    state = check_and_recount(state, out)
    if state.phase != "night":
        return state
    for seat in (each for each in state.alive if state.roles[each] != before.roles[each]):
        now, was = (state.book.as_believed(each.cards[seat]) for each in (state, before))
        if now != was and (powers := awaited(state, seat)):
            out.append(prompt(state, seat, powers))
    return _void_choices(state, out)


def _void_choices(state: State, out: list[Event]) -> State:
    """Whoever chose a player who has gone, or who is now his packmate, is asked again."""

    def lost_targets(deed: Deed) -> list[Seat]:
        power = state.book.power_of(deed)
        return [
            target
            for target in (() if state.has_happened(deed) else deed.targets)
            if target not in nameable(state, power) or why_barred(state, deed.player, power, target)
        ]

    def stands(deed: Deed) -> bool:
        power = state.book.power_of(deed)
        is_his = power is SUSPICION or power in state.powers(deed.player)
        return state.has_happened(deed) or (is_his and is_within_reach(state, deed.player, power))

    orders, questions = list(filter(stands, state.orders)), list(filter(stands, state.questions))
    lost = {(deed.player, t) for deed in (*orders, *questions) for t in lost_targets(deed)}
    out += [ev.Voided((player,), target, target in state.alive) for player, target in sorted(lost)]
    return replace(
        state,
        orders=tuple(deed for deed in orders if not lost_targets(deed)),
        questions=tuple(deed for deed in questions if not lost_targets(deed)),
        done=tuple(seat for seat in state.done if all(seat != player for player, _ in lost)),
    )


def _require_night(state: State) -> None:
    if state.phase != "night":
        raise IllegalMove("only_at_night")


def _check(state: State, deed: Deed) -> None:
    power = state.book.power_of(deed)
    ability = power.ability
    if reason := why_unusable(state, deed.player, power):
        raise IllegalMove(reason)
    if state.is_agreed(power) and not set(deed.targets) <= set(state.agreed):
        raise IllegalMove("is_final")
    if ability.names and deed.word not in open_words(state, power):
        raise IllegalMove(f"needs_{ability.names}")
    least = ability.targets - ability.may_name_one
    if len(set(deed.targets)) < max(least, len(deed.targets)):
        raise IllegalMove("needs_two_targets" if least == 2 or deed.targets else "needs_target")
    for target in deed.targets:
        if not ability.names_the_dead:
            state.require_alive(target)
        elif target not in nameable(state, power):
            raise IllegalMove("only_the_dead")
        if reason := why_barred(state, deed.player, power, target):
            raise IllegalMove(reason, target)


def _carry_out(state: State, deed: Deed, out: list[Event]) -> State:
    if state.questions:
        state = replace(state, questions=_without(state.questions, deed))
    ability = state.book.power_of(deed).ability
    is_now = ability.instant if state.phase == "night" else "waits" not in ability.qualities
    if is_now or {"aiming", "targeted"} & state.holdings.reactions.keys():
        scene = Scene(state)
        aimed = follow_aim(scene, deed, lambda reaction: is_now or reaction.power.ability.instant)
        if aimed is None:
            out.append(ev.Foiled((deed.player,)))
            work_out(scene)
            return _go_on(scene, out)
        if is_now:
            return _do_now(scene, deed, aimed, out)
    out.append(deed.told_as(ev.Chosen))
    return _order(state, deed, out)


def _do_now(scene: Scene, deed: Deed, aimed: Deed, out: list[Event]) -> State:
    if scene.state.book.power_of(deed).ability.final:
        scene.state = _order(scene.state, deed, out)
    take_up(scene, [deed])
    scene.deeds = [aimed]
    work_out(scene, [aimed])
    if not scene.openly and not any(event.to is EVERYONE for event in scene.news):
        out.append(deed.told_as(ev.Chosen))  # or he would not know that it was done
    if scene.state.has_last_move(deed.player):
        return last_move.finish(settle(scene, out), out)
    return _go_on(scene, out)


def _order(state: State, deed: Deed, out: list[Event]) -> State:
    power = state.book.power_of(deed)
    passed = tuple(seat for seat in state.passed if seat != deed.player or _is_beside_a_pass(power))
    state = replace(state, orders=_with(state.orders, deed), passed=passed)
    if (power.team or power.ability.in_chat) and (mates := mates_of(state, deed.player)):
        so_far = tuple(filter(power.made, state.orders)) if power.team else ()
        other = None if power is state.book.pack_kill or not deed.targets else deed
        out.append(ev.PackChose(mates, deed.player, deed.target, so_far, other))
    return state


def _unordered(deed: Deed) -> Deed:
    return replace(deed, targets=tuple(sorted(deed.targets)))


def _slot(deed: Deed) -> tuple[Seat, str, str]:
    return deed.player, deed.role, deed.verb


def _without(deeds: Sequence[Deed], deed: Deed) -> tuple[Deed, ...]:
    return tuple([each for each in deeds if _slot(each) != _slot(deed)])


def _with(deeds: Sequence[Deed], deed: Deed) -> tuple[Deed, ...]:
    return tuple(sorted((*_without(deeds, deed), deed), key=_slot))


def _not_by(deeds: Sequence[Deed], seat: Seat) -> tuple[Deed, ...]:
    return tuple(deed for deed in deeds if deed.player != seat)

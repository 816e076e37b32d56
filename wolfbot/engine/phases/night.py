"""A night's orders take effect together, in stages, whatever their order of arrival."""

from itertools import product

from msgspec.structs import replace

from wolfbot.engine.cards import Holding, Seat
from wolfbot.engine.events import EVERYONE, Blocked, Chosen, Dawned, Deed, Event, Recounted
from wolfbot.engine.language.book import SUSPICION, Power
from wolfbot.engine.language.role import WOLVES
from wolfbot.engine.phases import shared
from wolfbot.engine.phases.last_move import go_on_to
from wolfbot.engine.phases.legality import awaited, is_a_duty, open_targets, open_words
from wolfbot.engine.phases.opening import prompt
from wolfbot.engine.resolving.applying import fire
from wolfbot.engine.resolving.scene import Context, Scene
from wolfbot.engine.resolving.settling import settle
from wolfbot.engine.resolving.stages import take_up, work_out, work_out_night
from wolfbot.engine.state import State, dice


def is_settled(state: State) -> bool:
    """Whether the night may end before its deadline."""
    if state.phase != "night" or _at_odds(state):
        return False
    return not any(is_awaited(state, seat) for seat in state.seats)


def is_awaited(state: State, seat: Seat) -> bool:
    """Whether tonight still waits for a word from this player."""
    if any(deed.player == seat for deed in state.questions):
        return True
    if seat in state.done:
        return False
    own = [order for order in state.orders if order.player == seat]
    powers = [each for each in awaited(state, seat) if seat not in state.passed or is_a_duty(each)]
    if powers == [SUSPICION]:
        return not own
    missing = [power for power in powers if not any(map(power.made, own))]
    # A team that has decided has spoken for its members, unless everyone is waited for.
    if state.ruleset.rules.night_waits_for == "actors" and all(each.team for each in missing):
        return bool(missing) and seat in _at_odds(state)
    return bool(missing)


def is_undecided(state: State, seat: Seat) -> bool:
    """He is awaited, or his team has yet to agree."""
    return is_awaited(state, seat) or seat in _at_odds(state)


def holding_up_the_victim(state: State) -> list[Seat]:
    """The wolves who must be `done` before anyone can be shown their victim."""
    if state.phase != "night" or not state.book.shows_the_victim:
        return []
    pack = _pack(state)
    if shared.is_agreed(state, state.book.pack_kill, pack):
        return []
    return [seat for seat in pack if seat not in state.done]


def show_the_victim(state: State, out: list[Event]) -> State:
    """Once the pack has agreed, those who react to that are asked anew."""
    kill, pack = state.book.pack_kill, _pack(state)
    if state.agreed and pack and set(state.agreed) <= set(open_targets(state, pack[0], kill) or ()):
        return state
    state = replace(state, agreed=())
    deed = pack and shared.is_agreed(state, kill, pack) and shared.decide(state, kill, pack, ())
    if not deed:
        return state
    agreed = tuple(sorted(deed.targets))
    scene, told = Scene(replace(state, agreed=agreed)), set[Seat]()
    for holder, victim in product(state.alive, agreed):
        if fire(scene, holder, ["agreed"], Context(state, targets=(victim,))):
            told.add(holder)
    work_out(scene)
    state = settle(scene, out)
    asked = [seat for seat in state.alive if seat in told and awaited(state, seat) != [SUSPICION]]
    out += [prompt(state, seat, powers) for seat in asked if (powers := awaited(state, seat))]
    return replace(
        state,
        passed=tuple(seat for seat in state.passed if seat not in asked),
        done=tuple(seat for seat in state.done if seat not in asked),
        agreed=agreed if set(agreed) <= set(state.alive) else (),
    )


def dawn(state: State, out: list[Event]) -> State:
    book, guesses = state.book, list(filter(SUSPICION.made, state.orders))
    right = [deed.player for deed in guesses if state.is_wolf(deed.targets[0])]
    own = [deed for deed in state.orders if deed not in guesses and not book.power_of(deed).team]
    own = sorted((*own, *_choose_for_the_idle(state, out)), key=lambda deed: deed.player)
    scene = Scene(replace(state, right_guesses=(*state.right_guesses, *right)))
    for power, members in shared.councils(state):
        if deed := shared.decide(state, power, members, {deed.player for deed in own}):
            scene.accomplices[deed] = members
    deeds = scene.deeds = [*scene.accomplices, *own]

    waiting = [deed for deed in deeds if not state.has_happened(deed)]
    take_up(scene, waiting)
    blocked = work_out_night(scene)
    stopped = [deed for deed in waiting if deed.player in blocked]
    finders = {deed.player for deed in stopped if "finds" in book.power_of(deed).ability.qualities}
    scene.news += [Blocked((seat,)) for seat in sorted(finders)]
    scene.end("dawn")

    news: list[Event] = []
    after = settle(scene, news)  # which can kill more
    dead = tuple(seat for seat in state.alive if seat not in after.alive)
    out += [Dawned(EVERYONE, len(dead)), *news]
    kill = next((d for d in deeds if book.pack_kill.made(d) and len(d.targets) == 1), None)
    account = Recounted(
        EVERYONE,
        state.night,
        kill.target if kill and kill not in stopped else None,
        tuple(deed for deed in deeds if deed is not kill),
        dead,
        shared.choices(state, WOLVES),
        kill.player if kill else None,
        tuple(sorted({deed.player for deed in stopped})),
        tuple(Holding(s, after.cards[s]) for s in after.alive if after.roles[s] != state.roles[s]),
    )
    return go_on_to("day", replace(after, nights=(*after.nights, account)), out)


def _pack(state: State) -> list[Seat]:
    """Those who have a say in its victim."""
    councils = shared.councils(state)
    return next((members for power, members in councils if power is state.book.pack_kill), [])


def _at_odds(state: State) -> set[Seat]:
    split = (seats for p, seats in shared.councils(state) if not shared.is_agreed(state, p, seats))
    return {seat for seats in split for seat in seats}


def _choose_for_the_idle(state: State, out: list[Event]) -> list[Deed]:
    deeds = []
    for seat in state.seats:
        own = [deed for deed in state.orders if deed.player == seat]
        for power in filter(is_a_duty, state.powers(seat)):
            if not any(map(power.made, own)) and (deed := _at_random(state, seat, power)):
                deeds.append(deed)
                out.append(deed.told_as(Chosen))
    return deeds


def _at_random(state: State, seat: Seat, power: Power) -> Deed | None:
    if not power.ability.is_nightly or (targets := open_targets(state, seat, power)) is None:
        return None
    draw = dice(state.seed, "forced", state.turn, seat, power.key)
    chosen = tuple(draw.sample(targets, min(len(targets), power.ability.targets)))
    word = draw.choice(open_words(state, power) or ("",))
    return Deed(seat, power.role, power.verb, chosen, word, power.variant)

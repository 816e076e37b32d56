"""A night's orders take effect together, in stages, whatever their order of arrival."""

from msgspec.structs import replace

from wolfbot.engine import pack
from wolfbot.engine.apply_effects import run_stage
from wolfbot.engine.blocking import blocked_seats
from wolfbot.engine.cards import Holding, Seat
from wolfbot.engine.effects import EFFECTS
from wolfbot.engine.events import EVERYONE, Blocked, Dawned, Deed, Event, Recounted
from wolfbot.engine.legality import awaited
from wolfbot.engine.phases import begin_day
from wolfbot.engine.resolution import settle, spend_uses, work_out
from wolfbot.engine.role_book import SUSPICION
from wolfbot.engine.scene import Attack, Scene
from wolfbot.engine.state import State
from wolfbot.engine.victory import NOBODY, check_victory, end

CALM_NIGHTS = 5


def is_settled(state: State) -> bool:
    """Whether the night may end before its deadline."""
    if state.phase != "night" or not pack.is_settled(state):
        return False
    return not any(is_awaited(state, seat) for seat in state.alive)


def is_awaited(state: State, seat: Seat) -> bool:
    """Whether tonight still waits for a word from this living player."""
    if any(deed.player == seat for deed in state.questions):
        return True
    if seat in state.passed or seat in state.done:
        return False
    own = [order for order in state.orders if order.player == seat]
    everyone = state.ruleset.rules.night_waits_for == "everyone"
    powers = awaited(state, seat)
    if powers == [SUSPICION]:
        return not own
    missing = [power for power in powers if not any(map(power.made, own))]
    # A settled pack has spoken for its members, unless everyone is waited for.
    if missing == [state.book.pack_kill] and not everyone:
        return not pack.is_settled(state)
    return bool(missing)


def is_undecided(state: State, seat: Seat) -> bool:
    """He is awaited, or he is a wolf and the pack has yet to agree."""
    return is_awaited(state, seat) or (state.is_wolf(seat) and not pack.is_settled(state))


def dawn(state: State, out: list[Event]) -> State:
    choices = pack.choices(state)
    guesses = tuple(filter(SUSPICION.made, state.orders))
    deeds = tuple(order for order in state.orders if order not in (*choices, *guesses))
    right = [deed.player for deed in guesses if state.is_wolf(deed.targets[0])]
    state = replace(state, right_guesses=(*state.right_guesses, *right))
    scene = Scene(state, deeds)
    spend_uses(scene)
    pack.plan_attack(scene)
    carrier = scene.carrier
    blocked = _block(scene)
    if scene.victim is not None and carrier is not None:
        scene.attempts.append(Attack(scene.victim, carrier, by_pack=True))
    work_out(scene)
    finders = {deed.player for deed in deeds if deed.player in blocked and _finds(state, deed)}
    scene.news += [Blocked((seat,)) for seat in sorted(finders)]

    out.append(Dawned(EVERYONE, len(scene.dead)))
    state = settle(scene, out)
    account = Recounted(
        EVERYONE,
        state.night,
        scene.victim,
        deeds,
        tuple(sorted(scene.dead)),
        choices,
        carrier,
        tuple(s for s in sorted(blocked) if s == carrier or any(d.player == s for d in deeds)),
        tuple(Holding(seat, state.cards[seat]) for seat in state.alive if seat in scene.new_roles),
    )
    state = check_victory(replace(state, nights=(*state.nights, account)), out)
    if state.phase == "over":
        return state
    if state.night - state.last_death_night >= CALM_NIGHTS:
        return end(state, "calm", NOBODY, out)
    return begin_day(state, out)


def _block(scene: Scene) -> set[Seat]:
    run_stage(scene, "block")
    blocked = blocked_seats(scene.blocks)
    scene.deeds = [deed for deed in scene.deeds if deed.player not in blocked]
    if scene.carrier in blocked:
        scene.victim = None
    return blocked


def _finds(state: State, deed: Deed) -> bool:
    ability = state.book.power_of(state.cards[deed.player], deed).ability
    return any(EFFECTS[effect.name].finds for effect in ability.do)

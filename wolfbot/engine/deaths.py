"""Deaths: the reactions and further deaths that they cause, and how they are announced."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from wolfbot.engine.apply_effects import react
from wolfbot.engine.cards import NOT_WOLF, WOLF, RoleId, Seat
from wolfbot.engine.causes import Cause
from wolfbot.engine.effects import EFFECTS
from wolfbot.engine.events import EVERYONE, Died, Event
from wolfbot.engine.role import MARK, PACK
from wolfbot.engine.scene import Death, Scene
from wolfbot.engine.state import Grave, State


def follow_chain(scene: Scene) -> None:
    """Deaths set off reactions and grief in waves, until a wave kills nobody new."""
    while True:
        killers, scene.killing_neighbours = scene.killing_neighbours, []
        # Neighbours skip those who died at the same moment, but not those who die as a result.
        dying = scene.dead or {death.seat for death in scene.deaths}
        for seat in killers:
            for neighbour in scene.neighbours(seat, without=dying):
                scene.kill(neighbour, Cause("reaction", seat))
        wave = [death for death in scene.deaths if death.seat not in scene.dead]
        if not wave:
            return
        set_off_reactions(scene, wave)
        for couple in sorted(scene.lovers):
            for lover, other in (couple, couple[::-1]):
                is_alive = other in scene.state.alive and other not in scene.dead
                if lover in scene.dead and is_alive:
                    scene.kill(other, Cause("grief", lover))


def set_off_reactions(scene: Scene, wave: Sequence[Death], only: Collection[str] = EFFECTS) -> None:
    """Those who die together do not react to each other's deaths."""
    state = scene.state
    fallen = sorted({death.seat for death in wave})
    scene.dead.update(fallen)
    for holder in state.alive:
        for power in state.book.reactions(state.cards[holder]):
            if "died" not in power.ability.when:
                continue
            for seat in _deaths_reacted_to(scene, holder, power.ability.on_death_of, fallen):
                killers = {d.killer for d in wave if d.seat == seat and d.killer is not None}
                react(scene, holder, power, sorted(killers), None if seat == holder else seat, only)


def bury(scene: Scene, state: State, out: list[Event]) -> State:
    """Takes the dead from the table, with their votes and the votes for them."""
    if not scene.deaths:
        return state
    # Of a victim's several deaths, the one that unmasks him is told, or else the first.
    told = {death.seat: death for death in reversed(scene.deaths)}
    told |= {death.seat: death for death in scene.deaths if death.exposed}
    deaths = sorted(told.values(), key=lambda death: _announcing_order(scene, death))
    graves = [Grave(d.seat, _shown(state, d), d.how == "lynched") for d in deaths]
    out += [Died(EVERYONE, d.seat, g.shown, d.how) for d, g in zip(deaths, graves, strict=True)]
    return replace(
        state,
        alive=tuple(seat for seat in state.alive if seat not in told),
        graves=(*state.graves, *graves),
        causes=(*state.causes, *_causes(scene)),
        wounded=tuple(seat for seat in state.wounded if seat not in told),
        votes=tuple(v for v in state.votes if v.seat not in told and v.choice not in told),
        questions=tuple(deed for deed in state.questions if deed.player not in told),
        last_death_night=state.night,
    )


def _causes(scene: Scene) -> list[tuple[Seat, Cause]]:
    return list(dict.fromkeys((death.seat, death.cause) for death in scene.deaths if death.cause))


def _announcing_order(scene: Scene, death: Death) -> tuple[int, Seat]:
    """Seat order hides what led to what. By day a target comes first, and the chain last."""
    if death.how == "avenged":
        return 2, death.seat
    is_own_doing = not scene.is_night and any(deed.player == death.seat for deed in scene.deeds)
    return is_own_doing, death.seat


def _deaths_reacted_to(scene: Scene, holder: Seat, whose: str, fallen: list[Seat]) -> list[Seat]:
    """Those of the fallen whose deaths set off the holder's reaction."""
    state = scene.state
    if not whose:
        return [holder] if holder in fallen else []
    if holder in scene.dead:
        return []
    if whose == MARK:
        return [seat for seat in fallen if seat == scene.marks.get(holder)]
    if whose == PACK:
        is_wiped_out = scene.dead.issuperset(state.pack())
        return [seat for seat in fallen if state.is_wolf(seat)][:1] if is_wiped_out else []
    return [seat for seat in fallen if whose in state.cards[seat].parts]


def _shown(state: State, death: Death) -> RoleId | None:
    rules = state.ruleset.rules
    reveal = rules.reveal_lynched if death.how == "lynched" else rules.reveal_killed
    if reveal == "role":
        return state.cards[death.seat].role
    if reveal == "side" or death.exposed:
        return WOLF if state.is_wolf(death.seat) else NOT_WOLF
    return None

"""Making a scene part of the game: its deaths, changes of role and news, and what they set off."""

from collections.abc import Sequence

from msgspec.structs import replace

from wolfbot.engine.cards import NOT_WOLF, WOLF, Card, Holding, RoleId, Seat
from wolfbot.engine.events import EVERYONE, Became, Dealt, Died, Event, Gained, PackChanged
from wolfbot.engine.holdings import Reaction, Status
from wolfbot.engine.language.filters import PACK, Filter
from wolfbot.engine.language.role import Expiry
from wolfbot.engine.resolving.applying import fire, fire_roles
from wolfbot.engine.resolving.matching import chat_members, chat_of, select
from wolfbot.engine.resolving.scene import Context, Death, Scene
from wolfbot.engine.resolving.stages import work_out
from wolfbot.engine.state import Grave, State

EXPOSED = "exposed"  # the label of a death that shows the side even where deaths show nothing


def settle(scene: Scene, out: list[Event]) -> State:
    """Victory is for the caller to check."""
    while True:
        state, turned = _settle_one(scene, out), list(scene.new_roles)
        scene = Scene(state, reactions_left=scene.reactions_left)
        if not (fire_roles(scene, turned, "gained") or _react_to_the_gone(scene)):
            return state
        work_out(scene)


def is_threatened(state: State) -> bool:
    return bool(select(Filter("threat"), Context(state)))


def card_of(state: State, seat: Seat) -> Dealt:
    """True at the moment that he gets the card. Later it would betray who has turned."""
    book, kin, chat = state.book, state.ruleset.stock.kin, chat_of(state, seat)
    card = book.as_believed(state.cards[seat])
    knows = {known for part in card.parts for known in book[part].knows}
    if not knows and not chat:
        return Dealt((seat,), card, (), ())
    others = [other for other in state.alive if other != seat]
    mates = [other for other in chat_members(state, chat) if other != seat]
    known = [
        Holding(s, Card(part)) for s in others for part in state.cards[s].parts if part in knows
    ]
    siblings = tuple(each.player for each in known if each.card.role == kin and kin in card.traits)
    return Dealt(
        (seat,),
        card,
        pack=tuple(Holding(mate, book.as_believed(state.cards[mate])) for mate in mates),
        siblings=siblings,
        wolves=tuple(s for s in others if PACK in knows and state.is_wolf(s) and s not in mates),
        known=tuple(each for each in known if not (siblings and each.card.role == kin)),
    )


def new_statuses(before: Sequence[Status], state: State, seat: Seat) -> list[Gained]:
    """What he is told of the statuses that he has now, and did not have then."""
    had = {status.kind for status in before}
    kinds = (kind for kind in state.holdings.kinds(seat)[1:] if kind.id not in had)
    return [Gained((seat,), kind.id) for kind in kinds if not kind.secret]


def _settle_one(scene: Scene, out: list[Event]) -> State:
    """Deaths, then changes of role, then what is learnt."""
    out += scene.openly
    _bury(scene, out)
    _change_roles(scene)
    state = scene.state
    absent = state.holdings.absent
    state = replace(
        state,
        spent=tuple(sorted((*state.spent, *scene.spent))),
        votes=tuple(vote for vote in state.votes if vote.seat not in absent),
    )
    if state.holdings is not scene.before.holdings:
        _tell_changes(scene.before, state, out)
        if not state.was_threatened and is_threatened(state):
            state = replace(state, was_threatened=True)
    news = [e for e in scene.news if scene.dead.isdisjoint(e.to or ()) or e.reaches_the_dead]
    # In the order of their causes, a night's public lines would show who sat behind each.
    public = [event for event in news if event.to is EVERYONE and scene.is_night]
    out += sorted(public, key=repr) + [event for event in news if event not in public]
    return state


def _react_to_the_gone(scene: Scene) -> bool:
    """One rank at a time, since a new wolf may make the next needless."""
    reactions = scene.state.holdings.reactions.get("gone", {})
    holders = {seat: own for seat, own in reactions.items() if seat in scene.state.alive}
    for rank in sorted({each.power.ability.rank for own in holders.values() for each in own}):

        def is_due(reaction: Reaction, rank: int = rank) -> bool:
            return reaction.power.ability.rank == rank

        happened = [fire(scene, holder, ["gone"], wanted=is_due) for holder in holders]
        if any(happened):
            return True
    return False


def _bury(scene: Scene, out: list[Event]) -> None:
    """Takes the dead from the table, with their votes and the votes for them."""
    if not scene.deaths:
        return
    state = scene.state
    # Of a victim's several deaths, the one that unmasks him is told, or else the first.
    told = {death.seat: death for death in reversed(scene.deaths)}
    told |= {death.seat: death for death in scene.deaths if EXPOSED in death.labels}
    deaths = sorted(told.values(), key=lambda death: _announcing_order(scene, death))
    graves = [Grave(d.seat, _shown(state, d), d.manner == "lynched") for d in deaths]
    out += [Died(EVERYONE, d.seat, g.shown, d.manner) for d, g in zip(deaths, graves, strict=True)]
    causes = dict.fromkeys((death.seat, death.cause) for death in scene.deaths if death.cause)
    scene.state = replace(
        state,
        alive=tuple(seat for seat in state.alive if seat not in told),
        graves=(*state.graves, *graves),
        causes=(*state.causes, *causes),
        votes=tuple(v for v in state.votes if v.seat not in told and v.choice not in told),
        questions=tuple(deed for deed in state.questions if deed.player not in told),
        last_death_night=state.night,
        dying=(*state.dying, *(d.seat for d in deaths if _has_a_last_move(state, d.seat))),
    )
    scene.remove(lambda status: status.giver in told and _ends(state, status, "givers_death"))


def _has_a_last_move(state: State, seat: Seat) -> bool:
    has_one = any("dying" in power.ability.when for power in state.powers(seat))
    return has_one and seat not in state.departed


def _announcing_order(scene: Scene, death: Death) -> tuple[int, Seat]:
    """Seat order hides what led to what. By day a target comes first, and the chain last."""
    if death.manner == "avenged":
        return 2, death.seat
    is_own_doing = not scene.is_night and any(deed.player == death.seat for deed in scene.deeds)
    return 1 if is_own_doing else 0, death.seat


def _shown(state: State, death: Death) -> RoleId | None:
    rules = state.ruleset.rules
    reveal = rules.reveal_lynched if death.manner == "lynched" else rules.reveal_killed
    role = state.book.dies_as(state.holdings.whole[death.seat])
    if reveal == "role":
        return role
    if reveal == "side" or EXPOSED in death.labels:
        return WOLF if role in state.book.wolf_roles else NOT_WOLF
    return None


def _change_roles(scene: Scene) -> None:
    """A new role starts afresh, but a copied one comes with the marks that went with it."""
    state = scene.state
    turned = scene.new_roles = {s: r for s, r in scene.new_roles.items() if s in state.alive}
    if not turned:
        return
    inherited = [
        replace(status, giver=seat, holder=seat if status.holder == model else status.holder)
        for seat, model in scene.copied.items()
        for status in state.statuses
        if seat in turned and status.giver == model and _ends(state, status, "givers_new_role")
    ]
    scene.remove(
        lambda status: (
            (status.holder in turned and _ends(state, status, "new_role"))
            or (status.giver in turned and _ends(state, status, "givers_new_role"))
        )
    )
    state = scene.state

    def stays(use: tuple[Seat, str]) -> bool:
        kept = [status.kind for status in state.holdings.statuses[use[0]]]
        return use[0] not in turned or use[1].partition(".")[0] in kept

    scene.spent = list(filter(stays, scene.spent))
    scene.state = replace(
        state.without_choices_of(turned),
        roles=tuple(turned.get(Seat(seat), role) for seat, role in enumerate(state.roles)),
        statuses=(*state.statuses, *inherited),
        spent=tuple(filter(stays, state.spent)),
        aims=tuple(deed for deed in state.aims if deed.player not in turned),
    )


def _ends(state: State, status: Status, expiry: Expiry) -> bool:
    return expiry in state.book[status.kind].until


def _tell_changes(before: State, state: State, out: list[Event]) -> None:
    book, old, new = state.book, before.holdings, state.holdings

    def place(at: State, seat: Seat) -> tuple[RoleId, str]:
        return book.as_believed(at.cards[seat]).role, chat_of(at, seat)

    # The dead too are told of a status, since they may move or win by it.
    touched = [seat for seat in state.seats if old.whole[seat] != new.whole[seat]]
    moved = [s for s in touched if s in state.alive and place(before, s) != place(state, s)]
    for seat in moved:
        (role, chat), (_, left) = place(state, seat), place(before, seat)
        told = card_of(state, seat)
        out.append(
            Became(told.to, role, told.card, told.pack, told.siblings, told.wolves, told.known)
        )
        for team in dict.fromkeys((chat, left)):
            if stayed := tuple(s for s in chat_members(state, team) if s not in moved):
                out.append(PackChanged(stayed, seat, role if team == chat else None))
    for seat in touched:
        gained = new_statuses(old.statuses[seat], state, seat)
        out += [each for each in gained if seat not in moved or not book[each.role].on_card]

"""Giving a player a role, at the deal or later, and what he is told with it."""

from collections.abc import Mapping

from msgspec.structs import replace

from wolfbot.engine.cards import Card, Holding, RoleId, Seat
from wolfbot.engine.events import Became, Dealt, Event, PackChanged
from wolfbot.engine.role import PACK
from wolfbot.engine.state import State
from wolfbot.engine.victory import has_foe


def card_of(state: State, seat: Seat) -> Dealt:
    """True at the moment that he gets the card. Later it would betray who has turned."""
    card, kin = state.cards[seat], state.ruleset.stock.kin
    knows = {known for part in card.parts for known in state.book[part].knows}
    if not knows and not state.is_wolf(seat):
        return Dealt((seat,), card, (), ())
    others = [other for other in state.alive if other != seat]
    wolves = tuple(other for other in others if state.is_wolf(other))
    known = [
        Holding(other, Card(part))
        for other in others
        for part in state.cards[other].parts
        if part in knows
    ]
    siblings = tuple(each.player for each in known if each.card.role == kin and kin in card.traits)
    return Dealt(
        (seat,),
        card,
        pack=tuple(Holding(wolf, state.cards[wolf]) for wolf in wolves if state.is_wolf(seat)),
        siblings=siblings,
        wolves=wolves if PACK in knows and not state.is_wolf(seat) else (),
        known=tuple(each for each in known if not (siblings and each.card.role == kin)),
    )


def change_roles(state: State, new_roles: Mapping[Seat, RoleId], out: list[Event]) -> State:
    """The new role starts with nothing of the old one's. Only love remains."""
    turned = [seat for seat in state.alive if seat in new_roles]
    if not turned:
        return state
    old_pack, cards = state.pack(), list(state.cards)
    for seat in turned:
        cards[seat] = Card(new_roles[seat])
    state = replace(
        state.without_choices_of(turned),
        cards=tuple(cards),
        spent=tuple(use for use in state.spent if use[0] not in turned),
        marks=tuple(mark for mark in state.marks if mark[0] not in turned),
        weights=tuple(weight for weight in state.weights if weight[0] not in turned),
    )
    unchanged = tuple(wolf for wolf in old_pack if wolf not in turned)
    for seat in turned:
        new, role = card_of(state, seat), new_roles[seat]
        out.append(Became((seat,), role, new.card, new.pack, new.siblings, new.wolves, new.known))
        if unchanged and (state.is_wolf(seat) or seat in old_pack):
            out.append(PackChanged(unchanged, seat, role if state.is_wolf(seat) else None))
    return replace(state, had_foe=state.had_foe or has_foe(state))

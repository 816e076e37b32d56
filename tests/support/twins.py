"""Two games that differ only in what one observer may not know."""

from tests.support.random_play import (
    player_move,
    random_pack,
    random_village,
)
from wolfbot.engine.cards import SIBLING, VILLAGER, Card
from wolfbot.engine.events import Died, Finding
from wolfbot.engine.moves import Answer, Pass, Use


def other_deal(ruleset, cards, observer, rng):
    """Cards that the observer cannot tell from `cards` at the start."""
    own, twin = cards[observer], list(cards)
    others = [seat for seat in range(len(cards)) if seat != observer]
    kin = [s for s in others if SIBLING in own.traits and SIBLING in cards[s].traits]
    unknown = [s for s in others if s not in kin and not (own.is_wolf and cards[s].is_wolf)]
    has_discard = ruleset.row_for(len(cards)).discard

    if len(unknown) > 1:
        one, other = rng.sample(unknown, 2)
        twin[one], twin[other] = twin[other], twin[one]
    if not own.is_wolf:
        wolves = [seat for seat in unknown if twin[seat].is_wolf]
        for seat, wolf in zip(wolves, random_pack(len(wolves), rng), strict=True):
            twin[seat] = Card(VILLAGER) if has_discard and rng.random() < 0.5 else wolf
    village = [seat for seat in others if not twin[seat].is_wolf]
    if has_discard or ruleset.rules.announce != "roles":
        for seat, drawn in zip(village, random_village(len(village), rng), strict=True):
            if rng.random() < 0.5:
                twin[seat] = Card(drawn.role, twin[seat].traits)
    if SIBLING not in own.traits:
        siblings = rng.sample(village, 2) if len(village) > 1 and rng.random() < 0.5 else []
        for seat in village:
            twin[seat] = Card(twin[seat].role, (SIBLING,) if seat in siblings else ())
    return twin


def is_secret(move, state, observer) -> bool:
    if not isinstance(move, Use | Answer | Pass) or move.seat == observer:
        return False
    packmate = state.cards[observer].is_wolf and state.cards[move.seat].is_wolf
    return not packmate or (isinstance(move, Use) and move.verb == "scry")


def twin_move(move, state, twin, observer, rng):
    if not is_secret(move, state, observer) or rng.random() < 0.3:
        return move
    other = player_move(twin, move.seat, rng)
    return other if is_secret(other, twin, observer) else move


def entitlement(state, events, observer):
    """What the rules let the observer learn from a step. Deaths are worked out from the cards."""
    rules = state.ruleset.rules
    strikes = [(e.kind(), e.player, e.target) for e in events if e.kind() in ("shot", "charged")]
    shown = {}
    for death in (event for event in events if isinstance(event, Died)):
        held, unmasked = state.cards[death.player], death.how == "unmasked"
        reveal = rules.reveal_lynched if death.how == "lynched" else rules.reveal_killed
        face = {"role": held.role, "side": held.is_wolf, "none": None}[reveal]
        shown[death.player] = (face, unmasked)
    shot_wolves = [state.cards[target].is_wolf for kind, _, target in strikes if kind == "shot"]
    findings = [e for e in events if isinstance(e, Finding) and e.to == (observer,)]
    return state.phase, state.alive, strikes, shot_wolves, shown, findings

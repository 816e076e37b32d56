"""Two games that differ only in what one observer may not know."""

from tests.support.random_play import (
    player_move,
    random_pack,
    random_village,
)
from wolfbot.engine.cards import Card
from wolfbot.engine.effects.votes import Weighted
from wolfbot.engine.events import Became, Died, Foiled, LastMove, Learnt, PackChanged, Verdict
from wolfbot.engine.language.role import VILLAGE, WOLVES
from wolfbot.engine.moves import Answer, Done, Pass, Retract, Use
from wolfbot.engine.phases.legality import is_within_reach, why_barred
from wolfbot.engine.phases.opening import draws_told
from wolfbot.engine.resolving.matching import chat_of
from wolfbot.files.defaults import defaults


def other_deal(ruleset, cards, observer, rng):
    """Cards that the observer cannot tell from `cards` at the start."""
    book, own, twin = ruleset.book, cards[observer], list(cards)
    knows = {known for part in book.as_believed(own).parts for known in book[part].knows}
    knows_pack = book.is_wolf(own) or "pack" in knows

    def chat(card):
        team = book.teams.get(book.team(card))
        return team if team and team.chat.holds_for(book.words(card)) else None

    def is_known(card):
        is_wolf = knows_pack and book.is_wolf(card)
        is_mate = book.team(card) == book.team(own) not in (VILLAGE, WOLVES)
        is_mate |= bool(chat(own)) and chat(card) == chat(own)
        return not knows.isdisjoint(card.parts) or is_wolf or is_mate

    unknown = [seat for seat, card in enumerate(cards) if seat != observer and not is_known(card)]
    if book.stock.wolf != defaults().stock.wolf:  # its roles are not ours, so only seats change
        for seat, other in zip(unknown, rng.sample(unknown, len(unknown)), strict=True):
            twin[seat] = cards[other]
        return twin
    row = ruleset.row_for(len(cards))
    if len(unknown) > 1:
        one, other = rng.sample(unknown, 2)
        twin[one], twin[other] = twin[other], twin[one]
    roles_are_secret = row.discard or row.has_secret_picks or ruleset.rules.announce != "roles"
    wolves = [seat for seat in unknown if book.is_wolf(twin[seat])]
    for seat, wolf in zip(wolves, random_pack(ruleset, len(wolves), rng), strict=True):
        if is_known(wolf):
            continue
        twin[seat] = wolf if roles_are_secret else Card(twin[seat].role, wolf.traits)
        if row.discard and rng.random() < 0.5:
            twin[seat] = Card("villager")
    village = [seat for seat in unknown if not book.is_wolf(twin[seat])]
    for seat, drawn in zip(village, random_village(ruleset, len(village), rng), strict=True):
        is_changed = roles_are_secret and rng.random() < 0.5 and not is_known(Card(drawn.role))
        role = drawn.role if is_changed else twin[seat].role
        twin[seat] = Card(role, drawn.traits if "sibling" not in knows else ())
    return twin


def is_secret(move, state, observer) -> bool:
    at_night = isinstance(move, Retract) and state.phase == "night"
    if not (isinstance(move, Use | Answer | Pass | Done) or at_night) or move.seat == observer:
        return False
    chat = chat_of(state, observer)
    shared = [power.verb for power in state.book.shared.get(chat, ())]
    shared += [power.verb for power in state.powers(move.seat) if power.ability.in_chat]
    is_mate = chat and chat == chat_of(state, move.seat)
    return not is_mate or (isinstance(move, Use) and move.verb not in shared)


def twin_move(move, state, twin, observer, rng):
    if not is_secret(move, state, observer) or rng.random() < 0.3:
        return move
    other = player_move(twin, move.seat, rng)
    return other if is_secret(other, twin, observer) else move


def entitlement(state, events, observer):
    """What the rules let the observer learn from a step. Deaths are worked out from the cards."""
    rules, kinds = state.ruleset.rules, [event.kind() for event in events]
    strikes = [e for e in events if e.kind() in ("shot", "charged", "struck")]
    shown = {}
    for death in (event for event in events if isinstance(event, Died)):
        reveal = rules.reveal_lynched if death.how == "lynched" else rules.reveal_killed
        role = state.book.dies_as(state.holdings.whole[death.player])
        faces = {"role": role, "side": role in state.book.wolf_roles}
        # By day he sees which death was the blow's own. At night only an unmasking shows, and
        # that a death came after the dawn, by a reaction to the morning.
        how = death.how if "dawned" not in kinds or death.how in ("unmasked", "avenged") else None
        shown[death.player] = (faces.get(reveal), how)
    told = Learnt | Became | PackChanged | Weighted | Foiled | Verdict | LastMove
    learnt = [e for e in events if isinstance(e, told) and e.reaches(observer)]
    chat = chat_of(state, observer)  # which sees that a choice of one of its own did not come
    stopped = (e for e in events if isinstance(e, Foiled) or getattr(e, "reason", "") == "silenced")
    learnt += [e for e in stopped if chat and chat == chat_of(state, e.to[0])]
    spared = [event.why for event in events if event.kind() == "no_lynch"]
    table = state.phase, state.turn, state.alive, state.absent, state.holdings.open_weights
    return table, strikes, shown, learnt, spared, _own_lot(state, events, observer)


def _own_lot(state, events, observer):
    """What his own definition lets him tell: his draws, who meets his filters, what he is under."""
    book, whole = state.book, state.holdings.whole[observer]
    powers = [p for p in state.powers(observer) if p.team != WOLVES and not is_shipped(state, p)]
    reach = [is_within_reach(state, observer, power) for power in powers]
    barred = [
        bool(why_barred(state, observer, power, seat))
        for power in powers
        for seat in (state.alive if power.ability.spares else ())
    ]
    idle = [e for e in events if e.kind() == "chosen" and e.reaches(observer)]
    is_forced = any(power.ability.forced for power in powers)
    told = [part for part in whole.traits if not book[part].secret]
    is_silenced = observer in state.holdings.silenced
    return reach, barred, draws_told(state, observer, powers), is_forced and idle, told, is_silenced


def is_shipped(state, power):
    return not power.team and not state.book[power.role].is_custom

"""Who would say or do such a thing: the chances that computer players assume for each side."""

from functools import lru_cache

from wolfbot.computer.believing.hands import Clue, Hand, Hands
from wolfbot.computer.knowing.habits import Habits
from wolfbot.computer.knowing.openings import CLAIM, NOTHING, REPORT
from wolfbot.computer.knowing.public_memory import Testimony
from wolfbot.computer.knowing.role_profile import Side
from wolfbot.computer.knowing.sightings import MISTAKE, says_role, says_wolf
from wolfbot.engine.cards import RoleId

Odds = dict[Side, float]
LETS_IT_PASS = 0.1  # a holder keeps quiet when someone else claims his role
GAMBIT = 0.5  # a finder calls an innocent a wolf, when the first lynch decides the game
OVERLAP = 0.7  # a power on what lesser habits tell, since they partly tell the same

_HOLDER_CLAIMS = 0.6
_BLUFFS: Odds = {"wolf": 0.25, "ally": 0.5, "rope": 0.4, "killer": 0.2}
_INNOCENT_BLUFFS = 0.008
_BLUFFS_UNDER_FIRE = 0.6
_HAPPENED_TO_LOOK_AT_HIS_RIVAL = 0.15
_HONEST_SLIP = 0.1
_LIAR_SAYS_WOLF = 0.35
_LIAR_NAMES_A_PACKMATE = 0.34  # near the above, or he could clear his packmate by it
_SURVIVES = {True: 0.85, False: 0.4}  # a finder, each night after he claims, by whether guarded

# How much likelier than of a villager each thing is.
CONFESSES: Odds = {"wolf": 10, "ally": 20, "rope": 400, "killer": 2}
CONFESSES_TO_RALLY: Odds = {"wolf": 5, "ally": 20, "rope": 20}  # when they may be a majority
CHANGES_HIS_STORY: Odds = {"wolf": 2.5, "ally": 2.5, "rope": 6, "killer": 2.5}
VOTES_FOR_HIMSELF: Odds = {"ally": 2, "rope": 30}
KEEPS_SILENT: Odds = {
    "wolf": 1.1,
    "ally": 1.1,
    "killer": 1.1,
    "rope": 0.5,
}  # each day but the first
DIES_AT_NIGHT: Odds = {"wolf": 0.02, "killer": 0.1, "ally": 0.7}
IS_A_WOLF: Odds = {"wolf": 1e6}
IS_NO_WOLF: Odds = {"wolf": 1e-9}
IS_VOTED_FOR_BY: dict[Side, Odds] = {
    "village": {"wolf": 1.15},
    "finder": {"wolf": 1.15},
    "ally": {"wolf": 0.7},
}


def by_side(hands: Hands, odds: Odds) -> Clue:
    profiles = hands.roles.profiles
    return hands.clue(id(odds), lambda kind: odds.get(profiles[kind].side, 1))


@lru_cache(maxsize=1024)
def is_true_of(hands: Hands, role: RoleId, kind: Hand) -> float:
    """The chance that a player who was dealt this card takes himself for that role."""
    now, chance = hands.left.changes.get(kind, (kind, 0))
    thinks = hands.book[kind].thinks if kind in hands.book.roles else None
    return 1 if (thinks or kind) == role else chance if now == role else 0


def claiming(hands: Hands, role: RoleId, claim: Testimony, nights: int, is_guarded: bool) -> Clue:
    """`nights` is how many he has lived through since."""
    profiles, occasion, slips = hands.roles.profiles, claim.occasion, min(claim.slips, 3)

    def chance(kind: RoleId) -> float:
        true: float = _HOLDER_CLAIMS * _HONEST_SLIP**slips
        true *= _SURVIVES[is_guarded] ** nights if profiles[role].finds else 1
        true *= _HAPPENED_TO_LOOK_AT_HIS_RIVAL if occasion.names_rival else 1
        lie = sum(p * _bluffs(side, occasion.under_fire) for side, p in hands.sides_now(kind))
        return true * is_true_of(hands, role, kind) or lie * hands.roles.bluff_shares[role]

    return hands.clue((role, occasion, slips, nights, is_guarded), chance)


def _bluffs(side: Side, is_under_fire: bool) -> float:
    if side not in _BLUFFS:
        return _INNOCENT_BLUFFS
    return _BLUFFS_UNDER_FIRE if is_under_fire else _BLUFFS[side]


def true_report(
    hands: Hands, finder: RoleId, is_wolf: bool, named: RoleId | None, gambit: float
) -> Clue:
    """On its target, and against the same report from a liar. `gambit` is the chance that the
    finder names an innocent as a wolf on purpose."""
    book = hands.book
    is_special = named not in (book.stock.plain, *book.wolf_roles)

    def as_it_is(kind: RoleId) -> float:
        if named and is_special and says_role(book, finder, named, named):
            return 10 if says_role(book, finder, kind, named) else MISTAKE
        wolf = max(gambit, says_wolf(book, finder, kind))
        return wolf / _LIAR_SAYS_WOLF if is_wolf else (1 - wolf) / (1 - _LIAR_SAYS_WOLF)

    def chance(kind: RoleId) -> float:
        now, changed = hands.left.changes.get(kind, (kind, 0))
        return max(as_it_is(kind), changed * as_it_is(now) if changed else 0)

    return hands.clue((finder, is_wolf, named, gambit), chance)


FRAMED_BY_A_WOLF: Odds = {"wolf": _LIAR_NAMES_A_PACKMATE / _LIAR_SAYS_WOLF}
CLEARED_BY_A_WOLF: Odds = {"wolf": 1.1}  # slight, or he could frame an innocent by clearing him


@lru_cache(maxsize=128)  # and not in `hands`, which may outlive any number of games
def as_ever(hands: Hands, habits: Habits, tells: tuple[tuple[str, str], ...]) -> Clue:
    """How well his opening fits the way that he has played each side."""

    def usual(question: str, answer: str, side: Side) -> float | None:
        """The chance that `claiming` has allowed for already."""
        claims = _HOLDER_CLAIMS if side == "finder" else _BLUFFS.get(side, 0.03)
        if question == CLAIM and answer in (NOTHING, *hands.roles.finders):
            return claims if answer else 1 - claims
        if question == REPORT:
            return _LIAR_SAYS_WOLF if answer == "wolf" else 1 - _LIAR_SAYS_WOLF
        return None

    def chance(kind: RoleId) -> float:
        side, odds = hands.roles.profiles[kind].side, 1.0
        for question, answer in tells:
            if (question, side) != (REPORT, "finder"):  # `true_report` has weighed that
                own = habits.odds(question, answer, side, usual(question, answer, side))
                odds *= own if question in (CLAIM, REPORT) else own**OVERLAP
        return odds

    return Clue(hands, chance)

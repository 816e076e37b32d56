"""Weighs each deal together with all the packs that could complete it."""

from wolfbot.computer.believing import conduct
from wolfbot.computer.believing.deals import Deal
from wolfbot.computer.believing.evidence import Evidence
from wolfbot.computer.believing.hands import A_WOLF, NO_WOLF
from wolfbot.computer.believing.pack_odds import packs_by_size, weigh_packs
from wolfbot.engine.cards import Seat


class Scales:
    def __init__(self, evidence: Evidence, sample: Deal) -> None:
        """Every deal gives cards to the same seats as the `sample`."""
        self._evidence, self._hands, dead = evidence, evidence.hands, evidence.memory.dead
        dealt, fixed = sample.cards.keys(), evidence.shown | evidence.known
        self._odds = list(evidence.wolf_odds)
        for seat in dealt:
            self._odds[seat] = 0
        for seat in evidence.clues.keys() - dealt:
            for clue in evidence.clues[seat]:
                self._odds[seat] *= clue[A_WOLF] / clue[NO_WOLF]
        self._sure = [seat for seat, kind in fixed.items() if self._hands.book[kind].pack]
        self._open = [seat for seat in dealt if seat not in fixed]
        self._hidden = [seat for seat in dead if seat not in dealt]
        self._quiet = [s for s in self._open if s not in evidence.claims and s not in dead]
        self._claims = [(s, role) for s, (role, _) in evidence.claims.items() if s not in fixed]
        self._undealt = len(self._odds) - len(dealt) - len(self._hidden)
        self.wolf = [0.0] * len(self._odds)  # the weight so far in which each is an undealt wolf
        self.no_wolf = 0.0  # and in which no wolf was dealt

    def weigh(self, deal: Deal) -> float:
        cards, odds = deal.cards, self._odds.copy()
        weight = deal.weight * self._undisputed(deal)
        if len(cards) == len(odds):
            weight *= self._as_they_pick(deal)
        for target, clue in deal.clues:
            if odds[target]:
                weight *= clue[NO_WOLF]
                odds[target] *= clue[A_WOLF] / clue[NO_WOLF]
        wolves = self._sure + [seat for seat in self._open if cards[seat] == A_WOLF]
        priors = self._priors(wolves, [odds[seat] for seat in self._hidden])
        for seat in self._hidden:
            odds[seat] = 0
        self.no_wolf += 0 if wolves else weight * self._hands.left.pack_priors[0][0]
        return weigh_packs(odds, priors, weight, self.wolf)

    def _as_they_pick(self, deal: Deal) -> float:
        """How well a whole deal fits the sort of player whom each regular tends to pick."""
        evidence, odds = self._evidence, 1.0
        if not evidence.habits:
            return 1
        sides = {seat: self._hands.sides_now(hand)[0][0] for seat, hand in deal.cards.items()}
        for (seat, question), pick in evidence.memory.openings.picks.items():
            if habits := evidence.habits.get(seat):
                likings = [
                    habits.liking(question, sides[seat], standing, sides[each])
                    for each, standing in zip(pick.seats, pick.standings, strict=True)
                ]
                odds *= len(likings) * likings[0] / sum(likings)
        return float(odds**conduct.OVERLAP)

    def _priors(self, wolves: list[Seat], hidden: list[float]) -> list[float]:
        """By how many more wolves live. `hidden` are the odds of the dead who showed nothing."""
        buried = len(self._evidence.memory.dead.keys() & wolves)
        by_dead, alive = self._hands.left.pack_priors[buried:], len(wolves) - buried
        priors = [0.0] * max(1, len(by_dead) - alive)
        for ways, row in zip(packs_by_size(hidden), by_dead, strict=False):
            for size, prior in enumerate(row[alive:]):
                priors[size] += ways * prior
        return priors if any(priors) else [1e-12]  # more wolves are known than were dealt

    def _undisputed(self, deal: Deal) -> float:
        """A lie goes undisputed only if those who know better were never dealt, are dead, or keep
        quiet."""
        hands, cards, chance = self._hands, deal.cards, 1.0
        lies = {
            role: True
            for seat, role in self._claims
            if cards[seat] != role and not conduct.is_true_of(hands, role, cards[seat])
        }
        in_deck = hands.cards[True] + hands.cards[False] - deal.wolves - deal.others
        for role in lies:
            holders = deal.deck.holders_who_would_object(role)
            for kind, (now, changed) in hands.left.changes.items():
                holders += deal.deck.holders.get(kind, 0) * changed if now == role else 0
            objectors = min(1, holders * self._undealt / max(1, in_deck))
            chance *= 1 - objectors * (1 - conduct.LETS_IT_PASS)
        for seat in self._quiet:
            chance *= conduct.LETS_IT_PASS if cards[seat] in lies else 1
        return chance

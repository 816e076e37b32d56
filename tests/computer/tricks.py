"""Simple tricks that a person might try as a wolf. One wolf plays them, and is otherwise smart."""

from dataclasses import dataclass

from wolfbot.computer.luck import pick
from wolfbot.computer.smart_player import SmartPlayer
from wolfbot.engine.cards import NOT_WOLF, WOLF
from wolfbot.engine.events import Dealt
from wolfbot.engine.moves import Claim, Report

TRICKS = ("claims seer, accusing", "claims seer, clearing", "never speaks")


class Trickster(SmartPlayer):
    def __init__(self, seat, seed, book, trick):
        super().__init__(seat, seed, book)
        self.seed, self.trick, self.pack = seed, trick, [seat]

    def observe(self, event):
        super().observe(event)
        if isinstance(event, Dealt):
            self.pack += [mate.player for mate in event.pack]

    def talk(self, view, cue):
        moves, public = super().talk(view, cue), view.public
        if view.seat != min(self.pack):
            return moves
        if self.trick == "never speaks":
            return ()
        if any(claim.player == view.seat for claim in public.claims):
            return moves
        target = pick([seat for seat in public.alive if seat not in self.pack], self.seed)
        report = Report(target, WOLF if self.trick.endswith("accusing") else NOT_WOLF)
        return [Claim(view.seat, "seer", (report,) if public.night else ())]


@dataclass(frozen=True)
class WithTrick:
    """A seating."""

    trick: str

    def __call__(self, seat, card, seed, book):
        return (
            Trickster(seat, seed, book, self.trick)
            if book.is_wolf(card)
            else SmartPlayer(seat, seed, book)
        )

"""The theme's words for the page, with each name in its side's colour."""

from collections.abc import Iterable
from dataclasses import replace

from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.events import Deed
from wolfbot.engine.moves import Report
from wolfbot.narration.narrator import Narrator
from wolfbot.replay.chapters import Told
from wolfbot.replay.markup import Content, Element, el
from wolfbot.replay.played import Played

_FENCE = "\x00"  # round a seat's number; a theme is cleaned of control codes


class PageWords:
    def __init__(self, played: Played) -> None:
        self.cards, self.book = played.game.state.cards, played.game.state.book
        self._played, self._names = played, played.names
        self._fenced = [f"{_FENCE}{seat}{_FENCE}" for seat in range(len(self.cards))]

    def side(self, seat: Seat) -> str:
        return "wolves" if self.book.is_wolf(self.cards[seat]) else "village"

    def name(self, seat: Seat) -> Element:
        return el(f"bdi.name.{self.side(seat)}", self._names[seat])

    def names(self, seats: Iterable[Seat]) -> Content:
        return self._with_names(self._narrator(0).players(seats))

    def title(self, *roles: RoleId) -> str:
        return ", ".join(map(self._narrator(0).title, roles))

    def tell(self, told: Told) -> Content:
        return self._with_names(self._narrator(told.turn).tell(told.event))

    def deed(self, deed: Deed) -> Content:
        narrator = self._narrator(0)
        text = narrator.say(
            f"roles.{deed.role}.deed",
            player=self._fenced[deed.player],
            role=narrator.role(deed.role),
            second=narrator.players(deed.targets[1:]),
            target=narrator.players(() if deed.target is None else (deed.target,)),
        )
        return self._with_names(text)

    def report(self, report: Report) -> Content:
        narrator = self._narrator(0)
        target, seen = self._fenced[report.target], narrator.role(report.seen)
        return self._with_names(narrator.say("words.report", target=target, seen=seen))

    def line(self, key: str) -> str:
        return self._narrator(0).say(key)

    def _narrator(self, turn: int) -> Narrator:
        return replace(self._played.narrator(turn), names=self._fenced)

    def _with_names(self, text: str) -> Content:
        parts = enumerate(text.split(_FENCE))
        return [self.name(Seat(int(part))) if index % 2 else part for index, part in parts]

"""The theme's words for a page, with each name in the colour of its team at the time."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from markupsafe import Markup, escape

from wolfbot.engine.cards import Card, Seat
from wolfbot.engine.events import Claimed, Deed
from wolfbot.engine.moves import Report
from wolfbot.narration.narrator import Narrator
from wolfbot.replay.chapters import Told
from wolfbot.replay.played import Played
from wolfbot.replay.templating import side_of
from wolfbot.table.table import salt
from wolfbot.text import clean

_FENCE = "\x00"  # put round a name and its seat; no theme can hold a control code
_NAME = Markup('<bdi class="name {}">{}</bdi>')


class PageWords:
    def __init__(self, played: Played, cards: Sequence[Card], entry: int) -> None:
        """The names are of those who held the seats at this entry of the game's log."""
        self._played, names = played, played.game.names_at(entry)
        self.sides = [side_of(played.game.state.book.team(card)) for card in cards]
        self.names = [_NAME.format(*each) for each in zip(self.sides, names, strict=True)]
        # Pass these to `say` in place of names. They begin with the name itself, because the
        # conjunction in a list may depend on its first sound.
        self.fenced = [f"{_FENCE}{clean(name)} {seat}{_FENCE}" for seat, name in enumerate(names)]
        self.narrator = replace(played.narrator(0), names=self.fenced)

    def say(self, key: str, /, **values: object) -> Markup:
        return self._with_names(self.narrator.say(key, **values))

    def players(self, seats: Iterable[Seat]) -> str:
        """Lists the players, as a value to pass to `say`."""
        return self.narrator.players(seats)

    def card(self, card: Card) -> str:
        return ", ".join(map(self.narrator.title, card.parts))

    def tell(self, told: Told) -> Markup:
        narrator = Narrator(self.narrator.theme, self.fenced, salt(self._played.game, told.turn))
        return self._with_names(narrator.tell(told.event))

    def deed(self, deed: Deed) -> Markup:
        return self._with_names(self.narrator.deed(deed))

    def claim(self, claim: Claimed) -> Markup:
        """Tells the claim without its findings."""
        return self._with_names(self.narrator.tell(claim, only=claim.phrases()[:1]))

    def report(self, report: Report) -> Markup:
        seen = self.narrator.role(report.seen)
        return self.say("words.report", target=self.fenced[report.target], seen=seen)

    def _with_names(self, text: str) -> Markup:
        parts = str(escape(text)).split(_FENCE)
        parts[1::2] = [self.names[int(part.split()[-1])] for part in parts[1::2]]
        return Markup("".join(parts))

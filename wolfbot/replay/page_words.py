"""The theme's words for a page, with each name in the colour of its team at the time."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from markupsafe import Markup, escape

from wolfbot.engine.cards import Card, Seat
from wolfbot.engine.events import Claimed, Deed, Died
from wolfbot.engine.moves import Report
from wolfbot.engine.state import Cause
from wolfbot.narration.narrator import Narrator
from wolfbot.replay.chapters import Chapter, Told
from wolfbot.replay.played import Played
from wolfbot.replay.templating import side_of
from wolfbot.table.flow.retelling import retell_handover
from wolfbot.table.stored_state import Handover
from wolfbot.table.wording import salt
from wolfbot.table.words import in_words
from wolfbot.text import clean

_FENCE = "\x00"  # put round a name and its seat; no theme can hold a control code
_NAME = '<bdi class="name {}">{}</bdi>'  # it takes a name that is escaped already


class PageWords:
    def __init__(self, played: Played, cards: Sequence[Card], entry: int) -> None:
        """The names are of those who held the seats at this entry of the game's log."""
        self._played, self._cards, names = played, cards, played.game.names_at(entry)
        self.sides = [side_of(played.game.state.book.team(card)) for card in cards]
        tagged = map(_NAME.format, self.sides, map(escape, names))
        self.names = list(map(Markup, tagged))
        # Pass these to `say` in place of names. They begin with the name itself, because the
        # conjunction in a list may depend on its first sound.
        self.fenced = [f"{_FENCE}{clean(name)} {seat}{_FENCE}" for seat, name in enumerate(names)]
        self.narrator = replace(played.narrator(0), names=self.fenced)

    def at(self, entry: int) -> "PageWords":
        """What was done is told under the name of who did it, not of a later holder of his seat."""
        return PageWords(self._played, self._cards, entry) if self._played.game.handovers else self

    def say(self, key: str, /, **values: object) -> Markup:
        return self._with_names(self.narrator.say(key, **values))

    def players(self, seats: Iterable[Seat]) -> str:
        """Lists the players, as a value to pass to `say`."""
        return self.narrator.players(seats)

    def holders(self, seat: Seat, since: int) -> Markup:
        """Who held the seat at that entry, and who holds it now if that is another."""
        return Markup(" → ").join(dict.fromkeys((self.at(since).names[seat], self.names[seat])))

    def handover(self, handover: Handover) -> str:
        return in_words(retell_handover(self._played.game, handover), self.narrator)

    def why(self, told: Told, causes: Mapping[Seat, Sequence[Cause]]) -> list[Markup]:
        """The causes, if it is a death."""
        if not isinstance(death := told.event, Died):
            return []
        return [self.at(told.entry).cause(death.player, c) for c in causes.get(death.player, ())]

    def cause(self, dead: Seat, cause: Cause) -> Markup:
        if cause.other is None:
            return self.say(f"page.cause.{cause.why}")
        if cause == Cause("reaction", dead):
            return self.say("page.cause.own_ability")
        role = self.narrator.title(self._cards[cause.other].role)
        return self.say(f"page.cause.{cause.why}", other=self.fenced[cause.other], role=role)

    def chosen_by(self, chapter: Chapter, proposals: Iterable[Deed]) -> Markup:
        names = (
            self.at(chapter.entry_of(proposal)).fenced[proposal.player] for proposal in proposals
        )
        return self.say("page.chosen_by", names=self.narrator.series(names))

    def tell(self, told: Told) -> Markup:
        names = self.at(told.entry).fenced
        narrator = Narrator(self.narrator.theme, names, salt(self._played.game, told.turn))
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
        fenced = (part.rpartition(" ") for part in parts[1::2])
        parts[1::2] = [_NAME.format(self.sides[int(seat)], name) for name, _, seat in fenced]
        return Markup("".join(parts))

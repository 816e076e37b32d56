"""A game that is over, with all that was written down of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from wolfbot.narration import times
from wolfbot.narration.narrator import Narrator
from wolfbot.narration.theme import Theme
from wolfbot.store.archive import Entry, Listing
from wolfbot.table.stored_state import Game
from wolfbot.table.wording import salt


@dataclass(frozen=True)
class Played:
    listing: Listing
    game: Game
    entries: Sequence[Entry]
    theme: Theme

    @property
    def names(self) -> list[str]:
        return self.game.names

    @property
    def caption(self) -> str:
        facts = {
            key: getattr(self.listing, key) for key in ("number", "channel", "ruleset", "players")
        }
        return self.narrator(0).say("page.caption", **facts, time=self.start_time)

    @property
    def start_time(self) -> str:
        return times.date(self.theme, self.listing.started_at)

    def narrator(self, turn: int) -> Narrator:
        """Picks the wordings that the table picked."""
        return Narrator(
            self.theme.for_ruleset(self.game.state.ruleset), self.names, salt(self.game, turn)
        )

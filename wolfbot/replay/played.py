"""A game that is over, with all that was written down of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from wolfbot.narration.narrator import Narrator
from wolfbot.narration.theme import Theme
from wolfbot.store.archive import Entry, Listing
from wolfbot.table.records import Game
from wolfbot.table.table import salt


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
        listing = self.listing
        return (
            f"Game {listing.number} in {listing.channel}: {listing.ruleset},"
            f" {listing.players} players, {start_time(listing)} UTC"
        )

    def narrator(self, turn: int) -> Narrator:
        """Picks the wordings that the table picked."""
        return Narrator(
            self.theme.for_ruleset(self.game.state.ruleset), self.names, salt(self.game, turn)
        )


def start_time(listing: Listing) -> str:
    return f"{datetime.fromtimestamp(listing.started_at, UTC):%Y-%m-%d %H:%M}"

"""Putting a table's notices into words. Every front does it with this."""

from collections.abc import Callable
from typing import Any

from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.files.catalogue import Catalogue
from wolfbot.narration.narrator import Narrator
from wolfbot.store.store import Store
from wolfbot.table.notice import Notice
from wolfbot.table.stored_state import Game
from wolfbot.table.words import Voice, Words, in_words


class Wording:
    def __init__(self, catalogue: Catalogue, store: Store, prefix: Callable[[], str]) -> None:
        self._catalogue, self._store, self._prefix = catalogue, store, prefix
        self._last_game: Game | None = None
        self._filed: Game | None = None  # kept, since each of its lines asks for it

    def text(self, notice: Notice, words: Words | None = None) -> str:
        """The notice's words, or others in its voice. It is empty if the theme silences them."""
        words = notice.words if words is None else words
        if isinstance(words, str):
            return words
        assert notice.voice
        return in_words(words, self.narrator(notice.voice), self.narrator)

    def fields(self, notice: Notice) -> dict[str, Any]:
        """Its own, and those of the event that it tells of, as plain data with names for seats."""
        if (event := notice.happening) is None or notice.voice is None:
            return notice.fields
        return self.narrator(notice.voice).data(event) | notice.fields

    def note(self, game: Game) -> None:
        """The archive has a game's ruleset only once the game is filed."""
        self._last_game = game

    def narrator(self, voice: Voice) -> Narrator:
        theme, ruleset = self._catalogue.theme(voice.theme, self._prefix()), self._ruleset(voice)
        return Narrator(theme.for_ruleset(ruleset) if ruleset else theme, voice.names, voice.salt)

    def _ruleset(self, voice: Voice) -> Ruleset | None:
        """None if its file or its game is gone. The theme then makes do with the roles' ids."""
        if voice.game is None:
            return self._catalogue.rulesets.get(voice.ruleset)
        for game in (self._last_game, self._filed):
            if game and game.number == voice.game:
                return game.state.ruleset
        self._filed = Game.load(self._store.archive.finished_game(voice.game))
        return self._filed.state.ruleset if self._filed else None


def voice_of(game: Game) -> Voice:
    return Voice(game.theme, tuple(game.names), salt(game, game.state.turn), game.number)


def salt(game: Game, turn: int) -> str:
    """Varies the wording by what everyone knows, and never by the seed."""
    return f"{game.number}/{turn}"

"""Every ruleset and theme that a table may choose, loaded and checked before play."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from wolfbot.engine.rules import Ruleset
from wolfbot.files import lookup, ruleset, theme
from wolfbot.files.problems import BadInput
from wolfbot.narration.theme import Theme
from wolfbot.settings import Config
from wolfbot.text import as_id

T = TypeVar("T")


class Catalogue:
    """Keyed by `as_id` of a file's name, or of the path that a channel gave."""

    def __init__(self, config: Config | None = None) -> None:
        self._config = config
        self.rulesets: dict[str, Ruleset] = {}
        self.themes: dict[str, Theme] = {}
        self.reload()

    def reload(self) -> None:
        """Keeps everything as it was if any file is broken."""
        bot = self._config.bot if self._config else None
        channels = self._config.channels if self._config else ()
        complaints: list[str] = []
        rulesets = _load_all(
            ruleset.load_ruleset,
            ruleset.BUILT_IN,
            bot.rulesets if bot else None,
            [name for channel in channels for name in (channel.ruleset, *channel.rotation)],
            complaints,
        )
        themes = _load_all(
            theme.load_theme,
            theme.BUILT_IN,
            bot.themes if bot else None,
            [channel.theme for channel in channels],
            complaints,
        )
        if complaints:
            raise BadInput("\n".join(dict.fromkeys(complaints)))
        self.rulesets, self.themes = rulesets, themes

    def theme(self, name: str) -> Theme:
        """A game outlives the file of its theme."""
        return self.themes.get(as_id(name)) or self.themes[theme.DEFAULT]


def _load_all(
    load: Callable[[str, Sequence[Path]], T],
    built_in: Path,
    folder: str | None,
    required: Iterable[str],
    complaints: list[str],
) -> dict[str, T]:
    folders = [Path(folder)] if folder else []
    loaded: dict[str, T] = {}
    for name in (*lookup.named_files([*folders, built_in]), *required):
        try:
            if as_id(name) not in loaded:
                loaded[as_id(name)] = load(name, folders)
        except BadInput as error:
            complaints += str(error).splitlines()
    return loaded

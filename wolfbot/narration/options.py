"""The fixed words that commands take, such as `off`, in a theme's language or in English."""

from collections.abc import Collection

from wolfbot.narration.theme import Theme
from wolfbot.text import as_id, plain_spellings, unaccented


def shown_option(theme: Theme, option: str) -> str:
    return _words(theme, option)[0] or option


def meant_option(theme: Theme, typed: str, among: Collection[str]) -> str | None:
    """If the theme's word for one option is the English for another, the theme's meaning wins."""
    word = unaccented(as_id(typed.rstrip(".,:!?")))
    own = (option for option in among if word and word in _spellings(theme, option))
    return next(own, word if word in among else None)


def _words(theme: Theme, option: str) -> list[str]:
    return [word.strip() for word in ",".join(theme.wordings[f"options.{option}"]).split(",")]


def _spellings(theme: Theme, option: str) -> set[str]:
    return {each for word in _words(theme, option) for each in plain_spellings(as_id(word))}

"""Every ruleset and theme that a table may choose, with the admin's own checked before play."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple, TypeVar

from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.files import lookup, ruleset, shipped, theme, typed_cast
from wolfbot.files.package import THEMES
from wolfbot.files.problems import BadInput
from wolfbot.files.roles import library
from wolfbot.files.shipped import Outline
from wolfbot.narration.prefix import with_prefix
from wolfbot.narration.theme import Theme
from wolfbot.settings import Config
from wolfbot.text import as_id

T = TypeVar("T")
Load = Callable[[str, Sequence[Path]], T]

_MOST_CASTS = 64  # more than a lobby can vote for


class Rulesets(Mapping[str, Ruleset]):
    """An admin's, the shipped ones, and typed casts, which can be asked for but are not listed.
    Keys and outlines cost little. Asking for a value may load it, so never ask for all of them
    while a game could be running."""

    def __init__(
        self,
        loaded: dict[str, Ruleset],
        unloaded: Collection[str] = (),
        folders: Sequence[Path] = (),
        paths: Collection[str] = (),
    ) -> None:
        """`unloaded` are shipped ones. `paths` are the files that the config names by path."""
        self.loaded, self._names = loaded, dict.fromkeys([*loaded, *unloaded])
        self._folders, self._paths = folders, {as_id(path): path for path in paths}
        self._cast = lru_cache(_MOST_CASTS)(self._cast_if_playable)

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def __contains__(self, name: object) -> bool:
        return name in self._names or (typed_cast.is_cast(str(name)) and bool(self._cast(name)))

    def __getitem__(self, name: str) -> Ruleset:
        if name in self._names:
            return self.loaded.get(name) or shipped.ruleset(name)
        if cast := typed_cast.is_cast(name) and self._cast(name):
            return cast
        raise KeyError(name)

    def outline(self, name: str) -> Outline:
        is_unloaded = name in self._names and name not in self.loaded
        return shipped.outline(name) if is_unloaded else shipped.outline_of(self[name])

    def unusual_roles(self) -> dict[str, str]:
        """Each role beyond the usual ones, with the first ruleset that has it."""
        return {role: name for name in reversed(self._names) for role in self.outline(name).roles}

    def with_cast(self, base: str, typed: str) -> str:
        """The key of that ruleset with another cast. Raises BadCast if it cannot be played."""
        return typed_cast.key_of(self._build(base, typed), base)

    def _build(self, base: str, typed: str) -> Ruleset:
        folders = self._folders if base in self.loaded else ()
        return typed_cast.build(self._paths.get(base, base), typed, folders)

    def _cast_if_playable(self, key: str) -> Ruleset | None:
        with suppress(BadInput):  # a reload has taken one of its roles away
            return self._build(*typed_cast.parts_of(key))
        return None


class Files(NamedTuple):
    config: Config | None
    rulesets: Rulesets
    themes: dict[str, Theme]


class Catalogue:
    """Keyed by `as_id` of a file's name, or of the path that a channel gave."""

    def __init__(self, config: Config | None = None) -> None:
        self.config = config  # as last loaded
        self._prefixed: dict[tuple[str, str], Theme] = {}
        self.rulesets = Rulesets({})
        self.themes: dict[str, Theme] = {}  # a built-in one only once it is used, to save memory
        self.configured_themes: list[Theme] = []  # the admin's own, and the channels'
        self.reload()

    def reload(self) -> None:
        """Keeps everything as it was if any file is broken."""
        self.use(self.read(self.config))

    def read(self, config: Config | None) -> Files:
        """Changes nothing, so it may run in another thread."""
        bot = config.bot if config else None
        channels = config.channels if config else ()
        complaints: list[str] = []
        folders = _folders(bot.rulesets if bot else None)
        named = [name for channel in channels for name in (channel.ruleset, *channel.rotation)]
        paths = list(filter(lookup.is_path, named))
        loaded = _load_all(
            _keeping_unchanged(ruleset.load_ruleset, self.rulesets.loaded),
            folders,
            [*_open_to_own_roles(folders), *paths],
            complaints,
        )
        themes = _load_all(
            _keeping_unchanged(theme.load_theme, self.themes),
            _folders(bot.themes if bot else None),
            [channel.theme for channel in channels],
            complaints,
        )
        if complaints:
            raise BadInput("\n".join(dict.fromkeys(complaints)))
        return Files(config, Rulesets(loaded, shipped.files(), folders, paths), themes)

    def use(self, files: Files) -> None:
        self.config, self.rulesets, self.themes = files
        self.configured_themes, self._prefixed = list(files.themes.values()), {}

    @property
    def theme_names(self) -> list[str]:
        return sorted({*self.themes, *_built_in_themes()})

    def theme(self, name: str, prefix: str = "!") -> Theme:
        """A game outlives the file of its theme."""
        if (key := as_id(name)) not in self.themes:
            key = key if key in _built_in_themes() else theme.DEFAULT
            self.themes[key] = self.themes.get(key) or theme.load_theme(key)
        found = self.themes[key]
        if prefix != "!" and (name, prefix) not in self._prefixed:
            self._prefixed[name, prefix] = with_prefix(found, prefix)
        return self._prefixed.get((name, prefix), found)


@cache
def _built_in_themes() -> tuple[str, ...]:
    return tuple(lookup.named_files([THEMES]))


def _folders(folder: str | None) -> list[Path]:
    return [Path(folder)] if folder else []


def _open_to_own_roles(folders: Sequence[Path]) -> list[str]:
    """An admin's roles can replace those of shipped rulesets, which must then be checked now."""
    own = lookup.named_files([folder / library.FOLDER for folder in folders])
    usual = {role.id for role in library.shipped_roles()} | library.shipped_other_names().keys()
    if usual.isdisjoint(own):
        return []
    return [name for name in shipped.files() if not shipped.outline(name).has_own_roles]


def _keeping_unchanged(load: Load[T], earlier: dict[str, T]) -> Load[T]:
    """A second copy of every theme, and of all that is made from it, would take megabytes."""

    def load_if_changed(name: str, folders: Sequence[Path]) -> T:
        new = load(name, folders)
        old = earlier.get(as_id(name), new)
        # `==` would miss a new order of keys, which decides the alias that players are shown.
        return old if old is new or repr(old) == repr(new) else new

    return load_if_changed


def _load_all(
    load: Load[T],
    folders: Sequence[Path],
    required: Iterable[str],
    complaints: list[str],
) -> dict[str, T]:
    loaded: dict[str, T] = {}
    for name in (*lookup.named_files(folders), *required):
        try:
            if as_id(name) not in loaded:
                loaded[as_id(name)] = load(name, folders)
        except BadInput as error:
            complaints += str(error).splitlines()
    return loaded

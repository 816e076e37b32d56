"""The rulesets that a table may choose: an admin's, the shipped ones, and casts that were typed."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.files import shipped, typed_cast
from wolfbot.files.problems import BadInput
from wolfbot.files.shipped import Outline
from wolfbot.text import as_id

_MOST_CASTS = 64  # more than a lobby can vote for


class Rulesets(Mapping[str, Ruleset]):
    """Its keys and outlines cost little. Asking for a value may load it, so never ask for all of
    them while a game could be running. A typed cast can be asked for, but is not listed."""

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

"""The package's own YAML files.

Most are read only when they are first needed. A running bot holds their bytes from its start, so
that an update under it cannot give one release's files to another's code.
"""

from functools import lru_cache
from pathlib import Path
from typing import TypeVar

import msgspec

from wolfbot.settings import Config

T = TypeVar("T")

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel holds the folder inside the package; a checkout has it one level up.
RULESETS = next(f for f in (_PACKAGE / "rulesets", _PACKAGE.parent / "rulesets") if f.is_dir())
LYKOS = RULESETS / "lykos"  # what its modes share
THEMES = _PACKAGE / "narration" / "themes"
DATA = _PACKAGE / "files"

_held: dict[Path, dict[str, bytes]] = {}  # by folder and name


def hold(config: Config) -> None:
    """A folder in which the admin keeps files of his own is left out, for `!reload` to read."""
    named = [
        name for each in config.channels for name in (each.ruleset, each.theme, *each.rotation)
    ]
    own = [Path(name) for name in (config.bot.rulesets, config.bot.themes, *named) if name]
    for root in (RULESETS, THEMES, DATA):
        if not any(path.is_relative_to(root) for path in own):
            for path in root.rglob("*.yaml"):
                _held.setdefault(path.parent, {})[path.name] = path.read_bytes()


def held(path: Path) -> bytes | None:
    return _held.get(path.parent, {}).get(path.name)


def files_in(folder: Path) -> list[Path]:
    """Of any folder, less those that are hidden."""
    if folder in _held:
        return [folder / name for name in sorted(_held[folder])]
    return sorted(folder.glob("[!.]*"))


def data(name: str, kind: type[T]) -> T:
    path = DATA / name
    return msgspec.yaml.decode(held(path) or path.read_bytes(), type=kind)


@lru_cache(maxsize=256)  # it is asked for each name in a ruleset
def is_shipped(path: Path) -> bool:
    return path.is_relative_to(_PACKAGE) or path.is_relative_to(RULESETS)

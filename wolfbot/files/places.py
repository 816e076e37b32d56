"""Where a bot keeps things, for commands that work on its records.

Only the few keys needed are read, so these commands work without the bot's passwords.
"""

import os
from dataclasses import dataclass, field
from pathlib import Path

from wolfbot.files.convert import convert
from wolfbot.files.problems import Node, Problems
from wolfbot.files.reading import read_toml
from wolfbot.settings import Bot
from wolfbot.text import as_id


@dataclass(frozen=True)
class Places:
    database: Path
    theme_folders: list[Path] = field(default_factory=list)
    config: Path | None = None


def places_of(config: Path | None) -> Places:
    bot, folder = (_paths(config), config.parent) if config else (Bot(), Path())
    themes = [folder / os.path.expanduser(bot.themes)] if bot.themes else []
    return Places(folder / os.path.expanduser(bot.database), themes, config)


def usual_config() -> Path | None:
    """The config that a command uses when none is named."""
    path = Path("bot.toml")
    return path if os.path.isfile(path) else None


def own_database() -> Path:
    """The database in which `play` and `demo` keep their games."""
    from platformdirs import user_data_path

    return user_data_path("wolfbot", appauthor=False) / "games.db"


def hosted_database() -> Path:
    """`host` has its own, since `play` and `demo` close the games that they find running."""
    return own_database().with_name("hosted.db")


def latest_own_database() -> Path | None:
    """The one that was written last. While it is in use, only its log changes."""
    written = {
        file.stat().st_mtime: database
        for database in (own_database(), hosted_database())
        for file in (database, Path(f"{database}-wal"))
        if os.path.isfile(file) and file.stat().st_size
    }
    return written[max(written)] if written else None


def channels_of(config: Path) -> list[str]:
    entries = read_toml(config).at("channels").value
    names = [each.at("name").value for each in entries] if isinstance(entries, list) else []
    return [name.strip().casefold() for name in names if isinstance(name, str)]


def names_a_site(config: Path) -> bool:
    root = read_toml(config)
    channels = root.at("channels")
    tables = [root.at("bot"), *(channels.value if isinstance(channels.value, list) else [channels])]
    return any("site" in each.keys for each in tables)


def _paths(config: Path) -> Bot:
    section, problems = read_toml(config).at("bot"), Problems()
    paths = {key: at for key, at in section.pairs.items() if as_id(key) in ("database", "themes")}
    bot = convert(Node(paths, section.file, section.line), Bot, problems, "bot")
    problems.raise_any()
    assert bot
    return bot

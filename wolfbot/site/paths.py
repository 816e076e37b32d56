"""Where each page lies. No path holds a nick, so any file system and any web server can take it."""

import re
from zlib import crc32

from wolfbot.text import as_id

GAMES_PER_LIST = 200


def player(person: int) -> str:
    return f"players/{person}.html"


def game_list(index: int) -> str:
    return f"games-{index * GAMES_PER_LIST + 1}.html"


def guide(index: int) -> str:
    """`index` is the channel's place among the site's channels."""
    return f"play-{index + 1}.html" if index else "play.html"


def ruleset(name: str) -> str:
    key = as_id(name)
    plain = "_".join(re.findall(r"[a-z0-9]+", key))[:40]
    # The checksum tells apart names that differ only in what was left out.
    return f"ruleset-{plain}{'' if plain == key else f'-{crc32(key.encode()):x}'}.html"

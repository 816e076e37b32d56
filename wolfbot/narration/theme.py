"""A theme: wordings by key. A placeholder is a plain look-up, so it can reach nothing else."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from zlib import crc32

from wolfbot.engine.cards import RoleId
from wolfbot.engine.roles import ROLE_NAMES, ROLES
from wolfbot.text import as_id

# `{name}`, or for a number `{name:wolf|wolves}`, which gives "1 wolf" or "2 wolves".
PLACEHOLDER = re.compile(r"\{(\w+)(?::([^{}|]*)\|([^{}|]*))?\}")


@dataclass(frozen=True)
class Theme:
    name: str
    description: str
    wordings: Mapping[str, tuple[str, ...]]
    aliases: Mapping[str, str]

    def say(self, key: str, values: Mapping[str, object], salt: str = "") -> str:
        """`salt` picks among the wordings. It must hold nothing secret."""

        def fill(found: re.Match[str]) -> str:
            value, one, many = values[found[1]], found[2], found[3]
            return str(value) if one is None else f"{value} {one if value == 1 else many}"

        wordings = self.wordings[key]
        return PLACEHOLDER.sub(
            fill, wordings[crc32(f"{salt}{key}".encode()) % len(wordings)]
        ).strip()

    @cached_property
    def role_names(self) -> dict[str, RoleId]:
        """What people may call each role, by `as_id`."""
        return ROLE_NAMES | {as_id(self.wordings[f"roles.{r}.name"][0]): r for r in ROLES}

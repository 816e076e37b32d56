"""A theme: wordings by key. A placeholder is a plain look-up, so it can reach nothing else."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from zlib import crc32

from wolfbot.engine.cards import RoleId
from wolfbot.engine.roles import ROLE_NAMES, ROLES
from wolfbot.narration.language import ENGLISH, plural_form
from wolfbot.narration.phrase import declined, number_of
from wolfbot.text import as_id

# `{name}`; `{role.dative}`; `{n:wolf|wolves}`, which gives "2 wolves"; `{n?is|are}`, "are".
PLACEHOLDER = re.compile(
    r"\{(\w+)(?:\.(?P<form>[^\W_]\w*)|(?P<mark>[:?])(?P<plurals>[^{}|]*\|[^{}]*))?\}"
)


@dataclass(frozen=True)
class Theme:
    name: str
    description: str
    wordings: Mapping[str, tuple[str, ...]]
    aliases: Mapping[str, str]
    language: str = ENGLISH
    # The language of each line that is not in English. An inherited line keeps its own plurals.
    translated: Mapping[str, str] = field(default_factory=dict)

    def say(self, key: str, values: Mapping[str, object], salt: str = "") -> str:
        """`salt` picks among the wordings. It must hold nothing secret."""

        def fill(found: re.Match[str]) -> str:
            value = values[found[1]]
            if not found["plurals"]:
                return declined(value, found["form"]) if found["form"] else str(value)
            language = self.translated.get(key, ENGLISH)
            word = plural_form(language, number_of(value), found["plurals"].split("|"))
            return f"{value} {word}" if found["mark"] == ":" else word

        wordings = self.wordings[key]
        return PLACEHOLDER.sub(
            fill, wordings[crc32(f"{salt}{key}".encode()) % len(wordings)]
        ).strip()

    @cached_property
    def role_names(self) -> dict[str, RoleId]:
        """What people may call each role, by `as_id`."""
        return ROLE_NAMES | {as_id(self.wordings[f"roles.{r}.name"][0]): r for r in ROLES}

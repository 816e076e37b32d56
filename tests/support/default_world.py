"""Words that belong to the default theme, and must not show in another."""

import re

from tests.support.recorded_games import CATALOGUE
from tests.support.roles import FIRST_ROLES

DEFAULT = CATALOGUE.themes["default"]
DEFAULT_WORLD = re.compile(
    r"wol[fv](?!bot)|villag|lynch|"
    r"\b(pack|gallows|rope|hang(ed)?|moon|silver|scry|kin|sunset|the drop)\b|"
    + "|".join(rf"\b{DEFAULT.wordings[f'roles.{role}.name'][0]}s?\b" for role in FIRST_ROLES),
    re.IGNORECASE,
)

import re
import tomllib
from importlib.resources import files
from itertools import chain
from pathlib import Path

import pytest

from tests.support.club import built_ins
from wolfbot import settings
from wolfbot.engine.language import ruleset
from wolfbot.files import shipped
from wolfbot.text import as_id

PAGE = (Path(__file__).parents[2] / "docs" / "lykos.md").read_text("utf-8")
CONFIG = (settings.Server, settings.Login, settings.Bot, settings.ChannelSettings)
KEYS = {
    key
    for each in (*CONFIG, ruleset.Ruleset, ruleset.Rules, ruleset.Timers)
    for key in each.__struct_fields__
}


@pytest.mark.parametrize(
    ("heading", "known"),
    [("Commands", built_ins().theme("default").vocabulary), ("Settings", KEYS)],
)
def test_all_that_the_tables_name_as_ours_exists(heading, known):
    section = PAGE.partition(f"## {heading}\n")[2].partition("\n## ")[0]
    rows = "".join(line for line in section.splitlines() if line.startswith("|"))
    named = set(re.findall(r"`(\w+)`", rows))
    assert len(named) > 12
    assert named - set(known) == set()


def test_every_role_and_mode_that_the_import_knows_is_shipped():
    names = tomllib.loads(files("wolfbot.store.lykos").joinpath("names.toml").read_text("utf-8"))
    roles = [*names["second_roles"], *names["namesakes"], *chain(*names["teams"].values())]
    assert set(map(as_id, roles)) <= shipped.role_ids()
    assert {*names["same_modes"], *names["modes"].values()} <= set(shipped.files())

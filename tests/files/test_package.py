"""An update of the package under a running bot."""

import os
import shutil
import subprocess
import sys

from wolfbot.files import package

BOT = """
import shutil
from wolfbot.files import package
from wolfbot.files.catalogue import Catalogue
from wolfbot.files.config import load_config

catalogue = Catalogue(config := load_config(None, "irc://127.0.0.1/werewolf"))
package.hold(config)
for root in (package.RULESETS, package.THEMES, package.DATA):
    for path in list(root.rglob("*.yaml")):
        path.unlink()
        path.with_stem("newer").write_text("unheard_of: true")
catalogue.reload()
cast = catalogue.rulesets[catalogue.rulesets.with_cast("lykos", "wolf, 2 Seherinnen")]
print(catalogue.theme("de").for_ruleset(cast).wordings["roles.hunter.name"])
"""


def test_what_is_loaded_late_comes_from_the_files_as_they_were_at_the_start(tmp_path):
    shutil.copytree(package.DATA.parent, tmp_path / "wolfbot")
    shutil.copytree(package.RULESETS, tmp_path / "wolfbot" / "rulesets", dirs_exist_ok=True)
    # It deletes files, so it must be the copy that runs.
    guard = f"import wolfbot; assert wolfbot.__file__.startswith({str(tmp_path)!r})"
    env = os.environ | {"PYTHONPATH": str(tmp_path), "PYTHONUTF8": "1"}
    done = subprocess.run(
        [sys.executable, "-c", guard + BOT], cwd=tmp_path, env=env, capture_output=True, text=True
    )
    assert "Jäger" in done.stdout, done.stderr

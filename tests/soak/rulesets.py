"""The rulesets that a soak plays: every shipped one with short timers, and some of random roles."""

import json
from itertools import count, cycle, islice
from pathlib import Path

from tests.soak.plan import Plan
from tests.support.random_roles import random_definition, random_role
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.files.package import RULESETS
from wolfbot.files.problems import BadInput
from wolfbot.files.ruleset import load_ruleset

SHIPPED = sorted(path.stem for path in RULESETS.glob("*.yaml"))
GENERATED = "generated"
KINDS = (*SHIPPED, GENERATED)
TIMERS = {"day": 4, "night": 3, "night_min": 0.2, "dying": 2}
GALLOWS = {"blind": 0.6, "chaos": 0.4, "balanced": 0.2}
# A lobby has this until its host chooses, so a `!start` that is typed too often starts nothing.
UNTIL_CHOSEN = "soak-none"
ROLES_IN_ONE = 5
MOST_GENERATED = 20  # rulesets; each start of the bot reads them all


class Rulesets:
    """Writes them into the folder. Each is called by its file's name."""

    def __init__(self, folder: Path, plan: Plan) -> None:
        folder.mkdir(parents=True)
        self._folder = folder
        self.kinds = plan.rulesets or KINDS
        self._shipped = {
            name: self._write(name, {"extends": name}, GALLOWS.get(name, 0))
            for name in self.kinds
            if name != GENERATED
        }
        self._write("none", {"setups": [{"players": 24, "wolves": 4}]}, gallows=0)
        tries = (self._generate(1000 * plan.seed + ROLES_IN_ONE * each) for each in count())
        self._generated = list(
            islice(filter(None, tries), min(MOST_GENERATED, 1 + plan.games // 60))
        )
        self._in_turn = cycle(self._generated)

    def all(self) -> list[Ruleset]:
        return [*self._shipped.values(), *self._generated]

    def pick(self, kind: str) -> Ruleset:
        return next(self._in_turn) if kind == GENERATED else self._shipped[kind]

    def _generate(self, seed: int) -> Ruleset | None:
        """None if its roles make no playable game together."""
        seeds = range(seed, seed + ROLES_IN_ONE)
        roles = [random_role(each) for each in seeds]
        pack = [role.id for role in roles if role.pack]
        others = [role.id for role in roles if not role.pack]
        row = {"players": "8-12", "wolves": 2, "pack": pack, "roles": ["seer", *others]}
        written = {
            "rules": {"first_phase": "night", "night_waits_for": ("actors", "everyone")[seed % 2]},
            "roles": {id_: role for each in seeds for id_, role in random_definition(each).items()},
            "setups": [row],
        }
        try:
            return self._write(f"made{seed}", written, gallows=0.4)
        except BadInput:
            (self._folder / f"soak-made{seed}.yaml").unlink()
            return None

    def _write(self, name: str, written: dict, gallows: float) -> Ruleset:
        path = self._folder / f"soak-{name}.yaml"
        timers = TIMERS | {"gallows": gallows}
        path.write_text(json.dumps({**written, "name": path.stem, "timers": timers}))
        return load_ruleset(str(path))

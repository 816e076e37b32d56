"""Roles written at random in the role language, as an admin might."""

import json
from functools import cache
from random import Random

from wolfbot.engine.effects import EFFECTS
from wolfbot.files.problems import BadInput, Node, Problems
from wolfbot.files.roles.library import Library

WHOM = ["target", "target", "self", "attacker", "mark", "neighbours"]
KINDS = {n: kind for n, kind in EFFECTS.items() if kind.takes not in ("audience", "status", "time")}
NAMED = ["werewolf", "villager", "seer", "fool", "serial_killer", "minion", "witch", "mason"]
CHOSEN = ["night"] * 4 + ["first_night", "day", "gallows", "any", ["day", "night"]]
TRIGGERS = [
    "attacked",
    "struck",
    "lynched",
    "died",
    *({"died": w} for w in ("mark", "pack", "seer")),
]


def _effect(rng):
    name = rng.choice([*KINDS, *["kill"] * 5, "block", "become"])
    kind = KINDS[name].options or KINDS[name].takes
    options = {"none": [True], "whom": WHOM, "role": NAMED, "number": [0, 2, 3]}.get(kind, kind)
    effect = {name: rng.choice(options)}
    if rng.random() < 0.25:
        effect[rng.choice(["if", "unless"])] = rng.choice(["village", "wolves", "pack", "seer"])
    if rng.random() < 0.1:
        effect["chance"] = 0.5
    return [effect, "reveal"] if name == "votes" else [effect]


def _ability(rng, verb):
    ability = {"do": [each for _ in range(rng.choice([1, 1, 2])) for each in _effect(rng)]}
    if rng.random() < 0.35:
        ability["when"] = rng.choice(TRIGGERS)
    else:
        ability |= {
            "verb": verb,
            "when": rng.choice(CHOSEN),
            "targets": rng.choice([0, 1, 1, 1, 2]),
        }
        ability |= {"self": rng.random() < 0.3, "repeat": rng.random() < 0.9}
    for key, values in (("uses", [1, 2]), ("from", [2]), ("nights", ["odd", "even"])):
        if rng.random() < 0.2:
            ability[key] = rng.choice(values)
    return ability


def _written_role(rng):
    loner = {"team": "alone", "wins": rng.choice(["lynched", "lynched_too", "alive", "last"])}
    role = dict(
        rng.choice([{}, {}, {}, {"pack": True}, {"team": "wolves", "knows": "pack"}, loner])
    )
    if rng.random() < 0.2:
        role["seems"] = rng.choice(NAMED)
    role["abilities"] = [_ability(rng, verb) for verb in ("zap", "hex")[: rng.choice([1, 2])]]
    if "mark" in json.dumps(role):
        role["abilities"].append({"verb": "pick", "when": "any", "do": "mark"})
    return role


def as_node(data):
    if isinstance(data, dict):
        return Node({key: as_node(value) for key, value in data.items()}, "roles", 1)
    return Node([*map(as_node, data)] if isinstance(data, list) else str(data), "roles", 1)


def load(written):
    """Roles by id, as written under a ruleset's `roles`."""
    problems = Problems()
    library = Library((), problems, as_node(written))
    roles = library.gather(library.entries)
    problems.raise_any()
    return [role for role in roles if role.id in written]


@cache
def random_definition(seed):
    """The first from this seed that loads, as it is written under a ruleset's `roles`."""
    rng = Random(seed)
    while True:
        written = {f"made_{seed}": _written_role(rng)}
        try:
            load(written)
        except BadInput:
            continue
        return written


@cache
def random_role(seed):
    return load(random_definition(seed))[0]

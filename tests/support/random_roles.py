"""Roles, statuses, teams and endings written at random in the role language, as an admin might."""

import json
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random
from typing import get_args

from wolfbot.engine.language.role import Expiry, Trigger
from wolfbot.files.problems import BadInput, Node, Problems
from wolfbot.files.roles.ability import read_ability
from wolfbot.files.roles.filters import WORDS
from wolfbot.files.roles.library import Library
from wolfbot.files.roles.shorthands import shapes
from wolfbot.files.roles.workable import ability_faults, word_faults
from wolfbot.files.ruleset import build_ruleset

NAMED = ["werewolf", "villager", "seer", "fool", "serial_killer", "minion", "witch", "mason"]
WHOM = ["target", "self", "attacker", "mark", "neighbours", "giver", {"random": "anyone"}]
CHOSEN = ["night"] * 5 + ["first_night", "day", "day", "gallows", "dying", "any", ["day", "night"]]
TEAM, POOL, TAG = "coven", "bag", "odd"


def effect_names():
    return [*shapes(), *["give"] * 6, *["kill"] * 3, "become", "redirect", "swap"]


class Writer:
    """What it writes is spelt correctly, but may not work."""

    def __init__(self, rng, statuses, in_a_ruleset=False):
        self.rng, self.statuses, self.in_a_ruleset = rng, statuses, in_a_ruleset
        self.teams = ["village", "wolves", *([TEAM] if in_a_ruleset else [])]
        self.stubs = {name: {"status": True, "tags": TAG} for name in statuses}
        self.names = Library((), Problems(), Node.of(self.stubs, "roles"), self.teams).names

    def pick(self, *options):
        return self.rng.choice(options)

    def some(self, chance, keys):
        """Each key by chance. Its value is one of a list, or what a function gives."""
        return {
            key: values() if callable(values) else self.rng.choice(values)
            for key, values in keys.items()
            if self.rng.random() < chance
        }

    def filter(self, depth=2):
        if not depth or self.rng.random() < 0.6:
            kinds = (["pack", TAG, *self.teams], NAMED, self.statuses, list(WORDS))
            return self.pick(*self.pick(*kinds))
        one, other = self.filter(depth - 1), self.filter(depth - 1)
        of_one = ("not", "not", "random", "noticed", "will_be", "some", "none", "last")
        return self.pick(
            [one, other],
            {"all": [one, other]},
            {self.pick(*of_one): one},
            {self.pick(*of_one): one},
            {self.pick("self", "target", "attacker", "giver", "neighbours", "teammates"): one},
            {"random": one, "count": self.pick(2, "30%")},
            {"count": one, self.pick("least", "most"): self.pick(1, 3, "half", other)},
            {self.pick("given", "linked"): self.pick(*self.statuses)},
            self.pick({"main": "seer"}, {"can": "zap"}, {"how": "pack"}, {"won": "village"}),
        )

    def effects(self, depth=1):
        return [each for _ in range(self.pick(1, 1, 2)) for each in self.effect(depth)]

    def effect(self, depth, name=""):
        beside = self.some(0.12, {"if": self.filter, "unless": self.filter, "chance": [0.5]})
        if depth and self.rng.random() < 0.1:
            group = self.some(0.4, {"else": lambda: self.effects(0), "to": self.filter})
            return [{"then": self.effects(0), "if": self.filter(), **beside, **group}]
        name = name or self.pick(*effect_names())
        shape = shapes()[name]
        whom = self.pick(*WHOM, self.filter(), self.filter())
        values = {
            "none": [True],
            "whom": [True, whom],
            "audience": [whom, "all"],
            "role": [*NAMED, "that"],
            "status": [*self.statuses, "that"],
            "number": [0, 2, 3],
            "time": [30],
            "option": shape.options,
        }
        keys = {"to": [whom], "by": self.filter, "as": ["reversed", "day"]}
        beside |= self.some(0.25, {key: keys[key] for key in shape.keys if key in keys})
        if "say" in shape.keys:
            facts = dict.fromkeys(("names", "count", "role"), self.filter())
            beside |= {"say": "{player} {names} {count} {role}", "with": facts}
        effect = {name: self.pick(*values[shape.takes]), **beside}
        return [effect, "reveal"] if "needs_showing" in shape.qualities else [effect]

    def ability(self, verb, in_a_status):
        """One that works by itself. With no verb, a reaction."""
        occasions = {"night", "day", "gallows"} if verb else set(get_args(Trigger))
        # It is picked first, or those that work anywhere would crowd out the choosy.
        name = self.pick(*(n for n in effect_names() if occasions & set(shapes()[n].occasions)))
        while True:
            written, problems = self._any_ability(verb, name), Problems()
            ability = read_ability(Node.of(written, "roles"), shapes(), self.names, problems)
            faults = ability and [
                *ability_faults(ability, shapes()),
                *word_faults(ability, in_a_status),
            ]
            if ability and not faults:
                return written

    def _any_ability(self, verb, name):
        limits = {"uses": [1, 2, "20%", {"5": 1, "9": 2}], "from": [2], "nights": ["odd", "even"]}
        limits |= {"rank": [5, 60, 95], "needs": lambda: self.pick("dead", self.filter())}
        limits |= {"instant": [True], "draws": [POOL]} if self.in_a_ruleset else {"instant": [True]}
        effects = self.effect(1, name) + self.pick([], [], self.effects())
        written = {"do": effects, **self.some(0.15, limits)}
        if "draws" in written:
            written["told"] = self.pick(True, False)
        if not verb:
            about = {self.pick("died", "gone"): self.pick("mark", "pack", self.filter())}
            when = self.pick(*get_args(Trigger), about, about)
            # Words that fit only here would hardly ever be drawn.
            if when in ("attacked", "struck", "died"):
                written |= self.some(0.3, {"if": [{"how": "pack"}, {"not": "saved"}]})
            if when in ("targeted", "aiming"):
                written |= self.some(0.5, {"instant": [True], "do": ["survive"]})
            return written | {"when": when}
        flags = dict.fromkeys(("self", "final", "forced", "always"), (True,))
        flags |= {"repeat": [False], "only": self.filter, "spares": self.filter}
        aim = self.pick(*({"targets": n} for n in (0, 1, 1, 1, 1, 2, "1-2")), {"names": "role"})
        aim = {"names": "team"} if self.rng.random() < 0.04 else aim
        written |= self.some(0.5, {"if": [{"some": "that"}]}) if "names" in aim else {}
        return written | {"verb": verb, "when": self.pick(*CHOSEN), **aim, **self.some(0.12, flags)}

    def abilities(self, verbs, in_a_status=False):
        found = [self.ability(verb, in_a_status) for verb in verbs]
        marking = {"verb": "pick", "when": "any", "do": "mark"}
        return [*found, marking] if '"mark"' in json.dumps(found) else found

    def ending(self):
        who = self.pick("pack", TAG, "lovers", "threat", *self.teams, *self.statuses)
        late = {"all": [{self.pick("some", "none"): who}, {"count": "dead", "least": 3}]}
        keys = {"rank": [5, 65, 90], "winners": [who, "alive"], "alone": [True]}
        return {"if": late, **self.some(0.3, keys)}

    def _ways_to_win(self):
        late = ["winning", {"won": "wolves"}, self.filter(), self.filter()]
        keys = {"wins": late, "loses": late}
        return self.some(0.1, keys | {"endings": lambda: {"own": self.ending()}})

    def role(self):
        loner = {"team": "alone", "wins": self.pick("lynched", "lynched_too", "alive", "last")}
        ally = {"team": "wolves", "knows": "pack"}
        side = self.pick(
            {},
            {},
            {},
            {"pack": True, **self.some(0.3, {"leads": [True]})},
            ally,
            loner,
            {"team": self.teams[-1]},
        )
        looks = dict.fromkeys(("seems", "dies_as", "hides_once_from", "knows"), NAMED)
        looks |= {} if side else {"thinks": NAMED[1:]}
        verbs = self.pick(["zap"], ["zap", "hex"], ["zap", ""], [""], ["", ""])
        keys = self.some(0.08, looks | {"tags": [TAG]}) | self._ways_to_win()
        return keys | side | {"abilities": self.abilities(verbs)}

    def status(self):
        keys = dict.fromkeys(("secret", "silenced", "absent"), (True,))
        keys |= {"from": ["morning", "dusk"], "votes": [0, 2], "ballot": ["all", "abstain"]}
        keys |= {"immune": self.statuses, "joins": self.teams, "fits": ["village", {"not": "seer"}]}
        until = {"until": lambda: self.pick("end", self.rng.sample(get_args(Expiry), 2))}
        return {
            self.pick("status", "status", "trait"): True,
            "tags": TAG,
            "abilities": self.abilities(self.pick([], [""], [""], ["", ""], ["jinx"]), True),
            **self.some(0.15, keys) | self.some(0.6, until) | self._ways_to_win(),
        }

    def team(self):
        bite = {"verb": "bite", "spares": "teammates", "targets": self.pick(1, 1, 2, "1-2")}
        do = self.pick("kill", "block", {"give": self.statuses[0]}, {"become": "witch_of_coven"})
        keys = {"chat": [{"not": TAG}], "threat": ["anyone"], "wins": lambda: self.ending()["if"]}
        return {"abilities": [bite | {"do": do}], **self.some(0.2, keys)}

    def working(self, name, write):
        """The first of its tries that loads."""
        while True:
            with suppress(BadInput):
                load(self.stubs | {name: (written := write())}, self.teams)
                return {name: written}


def load(written, teams=()):
    """Roles by id, as written under a ruleset's `roles`."""
    problems = Problems()
    library = Library((), problems, Node.of(written, "roles"), teams)
    roles = library.gather(library.entries)
    problems.raise_any()
    return [role for role in roles if role.id in written]


def load_ruleset(written):
    return build_ruleset(Node.of(written, "roles"), Path("made.yaml"), (), Problems())[0]


@cache
def random_definition(seed):
    """A role and a status, as they are written under a ruleset's `roles`."""
    status = f"state_{seed}"
    writer = Writer(Random(seed), [status])
    return writer.working(f"made_{seed}", writer.role) | writer.working(status, writer.status)


@cache
def random_role(seed):
    return next(role for role in load(random_definition(seed)) if not role.trait)


@cache
def written_ruleset(seed):
    """Roles and statuses that name each other, with a team, a pool and perhaps an ending."""
    writer = Writer(Random(seed), ["itchy", "rosy", "giddy"], in_a_ruleset=True)
    while True:
        roles = {"witch_of_coven": {"team": TEAM}}
        for name in writer.statuses:
            roles |= writer.working(name, writer.status)
        for number in range(6):
            roles |= writer.working(f"made_{number}", writer.role)
        winner = writer.pick(*writer.teams, "nobody", "everyone")
        written = {
            "roles": roles,
            "teams": {TEAM: writer.team()},
            "pools": {POOL: writer.pick(writer.statuses, NAMED, [*writer.statuses, "seer"])},
            "endings": writer.some(0.3, {"house": [writer.ending() | {"winner": winner}]}),
            "setups": [{"players": "9-12", "wolves": 2, "roles": ["witch_of_coven"]}],
        }
        with suppress(BadInput):
            load_ruleset(written)
            return written


@cache
def random_ruleset(seed):
    return load_ruleset(written_ruleset(seed))

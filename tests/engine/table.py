"""A game with fixed cards, played by name, so that a test reads like the rule it checks."""

from collections import Counter

from msgspec.structs import asdict, replace

from tests.support.random_roles import load
from tests.support.roles import card, with_every_role
from wolfbot.engine import game
from wolfbot.engine.language.ruleset import Row, Rules, Ruleset, Sizes, Timers
from wolfbot.engine.moves import Answer, Depart, Done, Pass, Retract, Timeout, Use, Vote
from wolfbot.engine.phases import night
from wolfbot.engine.view import view


class Table:
    """`Table("wolf wolf seer+sibling", 2)` seats wolf, wolf2, seer, v1 and v2.

    The rules are the defaults, but for a night start and no confirmations. `roles` are
    written as in a ruleset.
    """

    def __init__(
        self,
        cards: str,
        villagers=4,
        *,
        gallows=0,
        discard=0,
        seed=1,
        roles=None,
        ruleset=None,
        **rules,
    ):
        self.names = names_for(cards, villagers)
        rules = Rules(**{"first_phase": "night", "confirm": False} | rules)
        ruleset = ruleset or Ruleset(
            (Row(Sizes(3, 17), wolves=1, discard=discard),),
            timers=Timers(gallows=gallows),
            roles=tuple(load(roles)) if roles else (),
        )
        ruleset = with_every_role(replace(ruleset, rules=rules))
        dealt = [card(written) for written in cards.split() + ["villager"] * villagers]
        self.state, self.events = game.start(ruleset, dealt, seed)

    def play(self, moves: str) -> "Table":
        """Moves such as `wolf kill v1; v2,v3 vote wolf; clock`. None may be refused."""
        for written in moves.split(";"):
            for move in self._parse(written):
                self.state, events = game.step(self.state, move)
                assert [event for event in events if event.kind() == "refused"] == [], written
                self.events += events
        return self

    def refusal(self, written: str) -> str:
        """Why the move is refused. It must change nothing, and only the mover may hear."""
        (move,) = self._parse(written)
        state, events = game.step(self.state, move)
        assert [event.kind() for event in events] == ["refused"]
        assert state == self.state
        assert self._named(events[0].to) == [written.split()[0]]
        return events[0].reason

    def told(self, kind: str, *fields: str) -> list:
        """Those fields of each such event so far, with names for seats. No audience is 'all'."""
        rows = [
            tuple(self._field(event, field) for field in fields)
            for event in self.events
            if event.kind() == kind
        ]
        return [row[0] for row in rows] if len(fields) == 1 else rows

    def heard_by(self, name: str) -> list:
        return [event for event in self.events if event.reaches(self.seat(name))]

    def view(self, name: str):
        return view(self.state, self.seat(name))

    def seat(self, name: str) -> int:
        return self.names.index(name)

    @property
    def dead(self) -> set[str]:
        return set(self.names) - set(self._named(self.state.alive))

    @property
    def phase(self) -> str:
        return self.state.phase

    @property
    def result(self) -> tuple[str | None, list[str]]:
        return self.state.winner, self._named(self.state.winners)

    @property
    def settled(self) -> bool:
        return night.is_settled(self.state)

    @property
    def awaited(self) -> list[str]:
        """Those whom the night waits for, but for the ones with no ability to use."""
        seats = [seat for seat in self.state.alive if not view(self.state, seat).may_suspect]
        return self._named(seat for seat in seats if night.is_undecided(self.state, seat))

    def _named(self, seats) -> list[str]:
        return [self.names[seat] for seat in seats]

    def _field(self, event, field: str):
        value = asdict(event)[field]
        if field == "to":
            return "all" if value is None else " ".join(self._named(value))
        if field in ("player", "target", "wolf", "victim") and type(value) is int:
            return self.names[value]
        if field in ("visited", "visitors", "players") and isinstance(value, tuple):
            return " ".join(self._named(value))
        return value

    def _parse(self, written: str) -> list:
        if written.strip() == "clock":
            return [Timeout(self.state.turn)]
        movers, verb, *aim = written.split()
        seats = tuple(self.seat(name) for name in movers.split(","))
        if verb in ("left", "idle", "absent", "removed"):
            return [Depart(seats, verb)]
        return [_move(seat, verb, *map(self.seat, aim)) for seat in seats]


def names_for(cards: str, villagers: int) -> list[str]:
    names, seen = [], Counter()
    for role in (written.split("+")[0] for written in cards.split()):
        seen[role] += 1
        names.append(role if seen[role] == 1 else f"{role}{seen[role]}")
    return names + [f"v{number + 1}" for number in range(villagers)]


def by_day(cards: str, villagers=4, **settings) -> Table:
    return Table(cards, villagers, first_phase="day", **settings)


def on_day_two(cards: str, villagers=4, **settings) -> Table:
    return by_day(cards, villagers, **settings).play("clock; clock")


def _move(seat: int, verb: str, target=None, second=None):
    match verb:
        case "vote":
            return Vote(seat, target)
        case "abstain" | "peace":
            return Vote(seat, verb)
        case "yes" | "no":
            return Answer(seat, verb == "yes")
        case "pass":
            return Pass(seat)
        case "done":
            return Done(seat)
        case "retract":
            return Retract(seat)
    return Use(seat, verb, tuple(each for each in (target, second) if each is not None))

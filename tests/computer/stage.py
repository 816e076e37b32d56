"""A game with fixed cards, in which a test makes some moves and asks computers for others."""

from tests.support.dealing import card, ruleset_called, with_rules
from tests.support.roles import with_every_role
from wolfbot.computer.player import Cue
from wolfbot.engine.events import Refused
from wolfbot.engine.moves import Claim, Report, Timeout, Use, Vote
from wolfbot.engine.view import view
from wolfbot.simulation.playout import Playout, Sides

SHIPPED = (
    *("pure", "blind", "basic", "doctor", "witch-hunt", "balanced"),
    *("classic", "hollow", "c9", "matrix6", "chaos"),
)
NINE = "werewolf werewolf seer guardian villager villager villager villager villager"

shipped = ruleset_called


class Stage(Playout):
    """It opens at night."""

    def __init__(self, cards=NINE, ruleset="pure", seed=0, people=(), policy="smart"):
        rules, dealt = with_rules(ruleset, first_phase="night"), list(map(card, cards.split()))
        self.people, self.habits = frozenset(people), ()
        super().__init__(with_every_role(rules), dealt, seed, Sides(policy, policy))

    def do(self, *moves):
        for move in moves:
            self.apply(move)
        assert not [event for event in self.events if isinstance(event, Refused)]
        return list(moves)

    def clock(self):
        self.do(Timeout(self.state.turn))
        return self

    def night(self, *uses):
        """Each use is a seat, a verb and a target."""
        self.do(*(Use(seat, verb, tuple(targets), sure=True) for seat, verb, *targets in uses))
        return self.clock()

    def claim(self, seat, role, *reports):
        self.do(Claim(seat, role, tuple(Report(*report) for report in reports)))

    def condemn(self, target):
        for seat in self.state.alive:
            if self.state.phase == "day":
                self.do(Vote(seat, target))

    def act(self, seat, round_=0):
        return list(self.players[seat].act(view(self.state, seat), Cue(round_, self.people)))

    def talk(self, seat):
        return list(self.players[seat].talk(view(self.state, seat), Cue(0, self.people)))

    def belief(self, seat):
        return self.mind(seat).belief

    def mind(self, seat):
        return self.players[seat].mind(view(self.state, seat), Cue(0, self.people, self.habits))

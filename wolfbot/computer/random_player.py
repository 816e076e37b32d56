"""The `random` policy: the yardstick that exact odds can check.

All the players of a game share one seed, so the village draws the same lot without a word, and
no wolf can sway it.
"""

from collections.abc import Sequence

from wolfbot.computer.luck import pick, roll
from wolfbot.computer.player import LAST_ROUND, Cue
from wolfbot.computer.victim_agreement import Pack, kill_option, other_options
from wolfbot.engine.cards import Seat
from wolfbot.engine.events import Event
from wolfbot.engine.moves import Choice, Pass, PlayerMove, Use, Vote
from wolfbot.engine.view import View

_SPENDS_A_SINGLE_USE = 1 / 3  # in each phase that allows it


class RandomPlayer:
    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._pack = Pack()

    def observe(self, event: Event) -> None:
        if event.to is not None:
            self._pack.observe(event)

    def talk(self, view: View, cue: Cue) -> Sequence[PlayerMove]:
        return ()

    def act(self, view: View, cue: Cue) -> Sequence[PlayerMove]:
        if view.public.phase == "night":
            return self._act_at_night(view, cue)
        if view.options and (uses := self._uses(view)):
            return uses[:1]
        if not view.ballot:
            return ()
        choice = self._leaning(view, cue) if view.is_wolf else self._lot(view)
        if choice is None or (vote := Vote(view.seat, choice)) in view.public.votes:
            return ()
        return (vote,)

    def _lot(self, view: View) -> Seat:
        public = view.public
        return pick(public.alive, self._seed, public.turn, len(public.alive))

    def _leaning(self, view: View, cue: Cue) -> Choice | None:
        pack = (view.seat, *self._pack.mates)
        choices = [vote.choice for vote in view.public.votes if vote.seat not in pack]
        if choices:
            return max(choices, key=choices.count)
        return self._lot(view) if cue.round >= LAST_ROUND else None

    def _act_at_night(self, view: View, cue: Cue) -> Sequence[PlayerMove]:
        if kill := kill_option(view):
            turn = view.public.turn
            move = self._pack.move(view, cue, kill, lambda: pick(kill.targets, self._seed, turn))
            # A pass would withdraw the other choices, so they wait for the next call.
            uses = [] if isinstance(move, Pass) else self._uses(view)
            return [move, *uses] if move else uses
        if view.has_passed or view.orders or not view.may_pass:
            return ()
        if not view.options and view.public.ruleset.rules.night_waits_for == "actors":
            return ()
        return self._uses(view) or (Pass(view.seat),)

    def _uses(self, view: View) -> list[Use]:
        uses = []
        for option in other_options(view):
            # This village lynches every day, so it calls no lynch off.
            if option.power.ability.has("pardon"):
                continue
            occasion = (self._seed, view.public.turn, view.seat, option.power.role)
            holds_back = option.uses_left and not view.is_wolf
            if not holds_back or roll(*occasion, "now") < _SPENDS_A_SINGLE_USE:
                target = pick(option.targets, *occasion) if option.targets else None
                uses.append(Use(view.seat, option.power.verb, target, sure=True))
        return uses

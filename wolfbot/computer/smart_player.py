"""The player who reasons."""

from collections.abc import Sequence

from wolfbot.computer.bluffs import bluff
from wolfbot.computer.claims import honest_claim
from wolfbot.computer.lineup import lineup_of
from wolfbot.computer.memory import Memory
from wolfbot.computer.mind import Mind
from wolfbot.computer.player import Cue
from wolfbot.computer.powers import use_power
from wolfbot.computer.remarks import remark
from wolfbot.computer.victim_agreement import Pack, kill_option, other_options
from wolfbot.computer.victim_choice import choose_to_spy_on, choose_victim
from wolfbot.computer.voting import Voter
from wolfbot.engine.cards import Seat
from wolfbot.engine.events import Event
from wolfbot.engine.moves import Pass, PlayerMove, Use
from wolfbot.engine.role_book import RoleBook
from wolfbot.engine.view import Option, View


class SmartPlayer:
    def __init__(self, seat: Seat, seed: int, book: RoleBook) -> None:
        self._seed = seed
        self._memory = Memory(seat, book)
        self._pack = Pack()
        self._voter = Voter()
        self._mind: Mind | None = None
        self._listened_on = -1  # the day on which I have let others claim before giving my view

    def observe(self, event: Event) -> None:
        self._memory.observe(event)
        if event.to is not None:
            self._pack.observe(event)

    def talk(self, view: View, cue: Cue) -> Sequence[PlayerMove]:
        public = view.public
        if public.phase not in ("day", "gallows") or view.seat in self._memory.dead:
            return ()
        mind = self.mind(view)
        self._voter.listen(view)
        claim = bluff if view.is_wolf else honest_claim
        move: PlayerMove | None = claim(mind, view, self._voter.endangered)
        if move is None and public.phase == "day" and self._listened_on == public.day:
            move = remark(mind, view, self._voter.endangered, cue.people)
        self._listened_on = public.day
        return (move,) if move else ()

    def act(self, view: View, cue: Cue) -> Sequence[PlayerMove]:
        if view.public.phase == "night":
            return self._act_at_night(view, cue)
        # A blow in daylight waits until the claims have been answered.
        if view.options and (cue.round or view.public.phase == "gallows"):
            for option in other_options(view):
                if use := self._use(view, option):
                    return (use,)
        if not view.ballot:
            return ()
        vote = self._voter.vote(self.mind(view), view, cue.round)
        return (vote,) if vote else ()

    def mind(self, view: View) -> Mind:
        if self._mind is None:
            lineup = lineup_of(view.public.ruleset, view.public.announced)
            self._mind = Mind(self._memory, lineup, self._seed)
        return self._mind

    def _act_at_night(self, view: View, cue: Cue) -> Sequence[PlayerMove]:
        moves: list[PlayerMove] = []
        options = other_options(view)
        if kill := kill_option(view):
            move = self._pack.move(view, cue, kill, lambda: choose_victim(self.mind(view), kill))
            moves += [move] if move else []
            if isinstance(move, Pass):  # which withdraws my other choices
                options = [option for option in view.options if option is not kill]
        elif view.has_passed:
            return ()
        moves += [use for option in options if (use := self._use(view, option))]
        waited_for = options or view.public.ruleset.rules.night_waits_for == "everyone"
        if waited_for and view.may_pass and not (moves or view.orders or kill):
            return (Pass(view.seat),)
        return moves

    def _use(self, view: View, option: Option) -> Use | None:
        mind = self.mind(view)
        if not view.is_wolf:
            return use_power(mind, view, option)
        prey = tuple(seat for seat in option.targets if seat not in self._memory.pack)
        target = choose_to_spy_on(mind, prey or option.targets) if option.targets else None
        return Use(view.seat, option.power.verb, target, sure=True)

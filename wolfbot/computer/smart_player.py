"""The computer player of every level but `random`. It reasons from what it has been told."""

from collections.abc import Sequence
from functools import partial

from wolfbot.computer.believing.mind import Mind
from wolfbot.computer.choosing.ability_choice import use_power
from wolfbot.computer.choosing.orders import Orders
from wolfbot.computer.choosing.victim_choice import choose_victim
from wolfbot.computer.choosing.voting import Voter, endangered_now
from wolfbot.computer.conversation.bluffs import bluff
from wolfbot.computer.conversation.honest_claims import honest_claim
from wolfbot.computer.conversation.plotting.taking_turns import remark_to_pack
from wolfbot.computer.conversation.promises import as_promised
from wolfbot.computer.conversation.reasons import with_explanation
from wolfbot.computer.conversation.replying.taking_turns import reply
from wolfbot.computer.conversation.speaking_up import remark
from wolfbot.computer.conversation.stances import has_come_out
from wolfbot.computer.knowing.memory import Memory
from wolfbot.computer.knowing.possible_roles import possible_roles_of
from wolfbot.computer.player import Cue
from wolfbot.engine.cards import Seat
from wolfbot.engine.events import Event
from wolfbot.engine.language.book import RoleBook
from wolfbot.engine.moves import Choice, Claim, PlayerMove
from wolfbot.engine.view import View


class SmartPlayer:
    def __init__(self, seat: Seat, seed: int, book: RoleBook, care: float = 1) -> None:
        self._seed, self._care = seed, care
        self._memory = Memory(seat, book)
        self._orders = Orders(seat, book)
        self._voter = Voter()
        self._mind: Mind | None = None
        self._listened_on = -1  # I skip my first turn to remark each day, so claims come first

    def observe(self, event: Event) -> None:
        self._memory.observe(event)
        self._orders.observe(event)

    def think(self, view: View, cue: Cue) -> bool:
        return self.mind(view, cue).catch_up()

    def talk(self, view: View, cue: Cue) -> Sequence[PlayerMove]:
        public = view.public
        if public.phase not in ("day", "gallows") or view.seat in self._memory.dead:
            return ()
        mind = self.mind(view, cue)
        self._voter.listen(view)
        move: PlayerMove | None = self._claim(mind, view, self._voter.endangered)
        is_sullen = self._memory.profile.aim == "lynched"  # he lets suspicion grow
        is_sullen |= bool(cue.people) and has_come_out(mind)
        if not (move or is_sullen) and public.phase == "day" and self._listened_on == public.day:
            move = remark(mind, view, self._voter.endangered, cue)
        self._listened_on = public.day
        return with_explanation(mind, view, move, cue.people) if move else ()

    def reply(self, view: View, cue: Cue) -> Sequence[PlayerMove]:
        mind = self.mind(view, cue)
        if plans := remark_to_pack(mind, view, cue.people):
            return plans
        may_talk = view.public.phase != "night" or view.public.ruleset.rules.night_talk
        may_talk &= view.seat in view.public.alive
        if not (may_talk and (remarks := reply(mind, view, cue.people))):
            return ()
        if claim := self._claim(mind, view, endangered_now(view)):  # the reply can follow it
            return with_explanation(mind, view, claim, cue.people)
        return [move for each in remarks for move in with_explanation(mind, view, each, cue.people)]

    def act(self, view: View, cue: Cue) -> Sequence[PlayerMove]:
        mind = self.mind(view, cue)
        use = partial(use_power, mind, view)
        if view.public.phase == "night":
            choose = partial(choose_victim, mind)
            return self._orders.at_night(view, cue, use, choose, self._memory.lovers)
        # An ability is used by day only after the claims have been answered.
        is_time = view.options and (cue.round or view.public.phase != "day")
        if is_time and (used := self._orders.by_day(view, use)):
            return (used,)
        if not view.ballot:
            return ()
        vote = self._voter.vote(mind, view, cue.round)
        return as_promised(mind, view, vote, cue)

    def mind(self, view: View, cue: Cue | None = None) -> Mind:
        if self._mind is None:
            possible_roles = possible_roles_of(view.public.ruleset, view.public.announced)
            self._mind = Mind(self._memory, possible_roles, self._seed, self._care)
        if cue:
            self._mind.people = cue.people
            self._mind.recall(dict(cue.habits))
        self._memory.weigh_the_day()
        return self._mind

    def _claim(self, mind: Mind, view: View, endangered: list[Choice]) -> Claim | None:
        profile = self._memory.profile
        if profile.needs_time and not profile.spreads:  # a claim would only give him away
            return None
        claim = bluff if self._memory.is_impostor else honest_claim
        return claim(mind, view, endangered)

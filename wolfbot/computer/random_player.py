"""The `random` policy, whose win rates can be checked against exact odds.

All the players of a game share one seed, so the villagers pick the same player to lynch without
talking, and no wolf can change the pick.
"""

from collections.abc import Sequence
from functools import partial

from wolfbot.computer.choosing.orders import Orders
from wolfbot.computer.player import LAST_ROUND, Cue
from wolfbot.computer.seeded_chance import pick, roll
from wolfbot.engine.cards import Seat
from wolfbot.engine.events import Event
from wolfbot.engine.language.book import RoleBook
from wolfbot.engine.moves import Choice, PlayerMove, Use, Vote
from wolfbot.engine.view import Option, View

_SPENDS_A_SINGLE_USE = 1 / 3  # in each phase that allows it


class RandomPlayer:
    def __init__(self, seat: Seat, seed: int, book: RoleBook) -> None:
        self._seed = seed
        self._orders = Orders(seat, book)

    def observe(self, event: Event) -> None:
        self._orders.observe(event)

    def think(self, view: View, cue: Cue) -> bool:
        return False

    def talk(self, view: View, cue: Cue) -> Sequence[PlayerMove]:
        return ()

    def reply(self, view: View, cue: Cue) -> Sequence[PlayerMove]:
        return ()

    def act(self, view: View, cue: Cue) -> Sequence[PlayerMove]:
        use = partial(self._use, view)
        if view.public.phase == "night":
            turn = view.public.turn
            return self._orders.at_night(view, cue, use, lambda prey: pick(prey, self._seed, turn))
        if view.options and (used := self._orders.by_day(view, use)):
            return (used,)
        if not view.ballot:
            return ()
        choice = self._follow_the_village(view, cue) if view.is_wolf else self._agreed_suspect(view)
        if choice is None or (vote := Vote(view.seat, choice)) in view.public.votes:
            return ()
        return (vote,)

    def _agreed_suspect(self, view: View) -> Seat:
        public = view.public
        return pick(public.alive, self._seed, public.turn, len(public.alive))

    def _follow_the_village(self, view: View, cue: Cue) -> Choice | None:
        pack = (view.seat, *self._orders.pack.mates)
        choices = [vote.choice for vote in view.public.votes if vote.seat not in pack]
        if choices:
            return max(choices, key=choices.count)
        return self._agreed_suspect(view) if cue.round >= LAST_ROUND else None

    def _use(self, view: View, option: Option) -> Use | None:
        ability = option.power.ability
        # This village lynches every day, so it calls no lynch off.
        if "waits" in ability.qualities:
            return None
        occasion = (self._seed, view.public.turn, view.seat, option.power.key)
        is_kept = option.uses_left and not view.is_wolf and ability.when != ("first_night",)
        if is_kept and roll(*occasion, "now") >= _SPENDS_A_SINGLE_USE:
            return None
        targets: list[Seat] = []
        for place in range(min(ability.targets, len(option.targets))):
            targets.append(pick([s for s in option.targets if s not in targets], *occasion, place))
        word = (
            option.words[int(roll(*occasion, "word") * len(option.words))] if option.words else ""
        )
        return Use(view.seat, option.power.verb, tuple(targets), sure=True, word=word)

"""Turns a player's choices of abilities into moves, with a `pass` or `done` where one is needed."""

from collections.abc import Callable, Collection, Sequence

from wolfbot.computer.choosing.victim_agreement import Pack, kill_option
from wolfbot.computer.knowing.supposing import is_open_deed
from wolfbot.computer.player import Cue
from wolfbot.engine.cards import Seat
from wolfbot.engine.events import (
    Chosen,
    DayBegan,
    Event,
    Foiled,
    NightFell,
    Remarked,
    Verdict,
    Voted,
)
from wolfbot.engine.language.book import RoleBook
from wolfbot.engine.moves import Done, Pass, PlayerMove, Use
from wolfbot.engine.view import Option, View

_TALK = frozenset((Voted, Remarked))


def _with_the_team(view: View, option: Option) -> Use | None:
    """In any further choice that his team shares, he follows whoever has chosen."""
    chosen = (deed.targets for deed in view.pack_choices if option.power.made(deed))
    targets = next((each for each in chosen if each and set(each) <= set(option.targets)), None)
    return Use(view.seat, option.power.verb, targets, sure=True) if targets else None


def _is_wasted(view: View, use: Callable[[Option], Use | None]) -> bool:
    """Whether I regret an order that I gave before I was shown the pack's victim."""
    for order in view.orders if view.victims else ():
        uses = (use(option) for option in view.options if option.power.made(order))
        if any(again is None or again.targets != order.targets for again in uses):
            return True
    return False


class Orders:
    def __init__(self, seat: Seat, book: RoleBook) -> None:
        self.pack = Pack(book)
        self._seat = seat
        self._has_acted = False  # in this day or gallows pause
        self._is_foiled = False  # so the same choice would fail again
        self._has_redone = False  # tonight's orders

    def observe(self, event: Event) -> None:
        if event.to is not None:
            self.pack.observe(event)
            self._has_acted |= isinstance(event, Chosen | Foiled)
            self._is_foiled |= isinstance(event, Foiled)
        elif type(event) in _TALK:  # most events, so this is the quickest test
            return
        elif isinstance(event, (DayBegan, NightFell, Verdict)):
            self._has_acted = self._is_foiled = self._has_redone = False
        elif is_open_deed(event):
            # One that is used in the open is not confirmed in private.
            self._has_acted |= getattr(event, "player", None) == self._seat

    def by_day(self, view: View, use: Callable[[Option], Use | None]) -> Use | Pass | None:
        """Allows one use in a phase, because an ability with no limit could fill the day."""
        if view.public.dying == view.seat:
            return next(filter(None, map(use, view.options)), Pass(view.seat))
        if self._has_acted:
            return None
        return next(filter(None, map(use, view.unused_options())), None)

    def at_night(
        self,
        view: View,
        cue: Cue,
        use: Callable[[Option], Use | None],
        choose_victim: Callable[[Sequence[Seat]], Seat],
        spared: Collection[Seat] = (),
    ) -> list[PlayerMove]:
        if view.seat not in view.public.alive and not view.options:  # killed by something instant
            return []
        if self._is_foiled:
            return [] if view.is_done else [Done(view.seat)]
        kill = kill_option(view)
        vote = self.pack.move(view, cue, kill, choose_victim, spared) if kill else None
        if isinstance(vote, Pass):  # a pass withdraws my other orders, so they must wait
            return [vote]
        moves: list[PlayerMove] = [vote] if vote else []
        if view.is_done or (view.has_passed and not kill):
            return moves

        is_redone = not (kill or self._has_redone) and _is_wasted(view, use)
        self._has_redone |= is_redone
        moves += [Pass(view.seat)] * is_redone  # which withdraws it
        unused = view.options if is_redone else view.unused_options()
        options = [option for option in unused if option is not kill]
        uses = [_with_the_team(view, option) or use(option) for option in options]
        for option, used in zip(options, uses, strict=True):
            if used and option.power.ability.instant:  # it may change the table, so the rest wait
                return [*moves, used]
        moves += filter(None, uses)
        has_orders = bool(moves or view.orders)
        is_awaited = any(
            option.power.ability.is_nightly and not used
            for option, used in zip(options, uses, strict=True)
        ) or (view.public.ruleset.rules.night_waits_for == "everyone" and not has_orders)
        has_yet_to_kill = kill and not (vote or any(map(kill.power.made, view.orders)))
        if is_awaited and not has_yet_to_kill and not view.has_passed:
            moves.append(Done(view.seat) if has_orders or not view.may_pass else Pass(view.seat))
        return moves

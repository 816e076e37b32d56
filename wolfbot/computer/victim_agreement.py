"""How computer wolves agree on a victim, whatever their policy. People lead."""

from collections.abc import Callable

from wolfbot.computer.player import Cue
from wolfbot.engine.cards import Card, Seat
from wolfbot.engine.events import Became, Dealt, Event, PackChose
from wolfbot.engine.moves import Pass, Use
from wolfbot.engine.view import Option, View


class Pack:
    def __init__(self) -> None:
        self.mates: dict[Seat, Card] = {}
        self._choosers: list[Seat] = []  # the latest last

    def observe(self, event: Event) -> None:
        if isinstance(event, PackChose):
            self._choosers = [seat for seat in self._choosers if seat != event.player]
            self._choosers.append(event.player)
        elif isinstance(event, Dealt | Became):
            self.mates = {mate.player: mate.card for mate in event.pack}

    def move(
        self, view: View, cue: Cue, option: Option, own_choice: Callable[[], Seat]
    ) -> Use | Pass | None:
        chosen = {deed.player: deed.target for deed in view.pack_choices}
        people = [seat for seat in self.mates if seat in cue.people and seat in view.public.alive]
        if leaders := [seat for seat in self._choosers if seat in people and seat in chosen]:
            alphas = [seat for seat in leaders if view.public.ruleset.book.leads(self.mates[seat])]
            victim = chosen[(alphas or leaders)[-1]]
        elif people and cue.round == 0:
            return None
        else:
            # The first seat's choice stands, in case two wolves chose at once.
            victim = chosen[min(chosen)] if chosen else own_choice()
        if view.seat in chosen and chosen[view.seat] == victim:
            return None
        if victim is None:
            return Pass(view.seat)
        return Use(view.seat, option.power.verb, victim, sure=True)


def kill_option(view: View) -> Option | None:
    return next(
        (option for option in view.options if option.power is view.public.ruleset.book.pack_kill),
        None,
    )


def other_options(view: View) -> list[Option]:
    """Those not yet used, but for the pack's kill and any that could go on for ever."""
    kill, at_night = view.public.ruleset.book.pack_kill, view.public.phase == "night"
    return [
        option
        for option in view.unused_options()
        if option.power is not kill
        and (at_night or option.uses_left)
        and option.power.ability.targets < 2
    ]

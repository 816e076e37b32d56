"""Makes computer wolves agree on a victim. If a person in the pack has chosen, they follow."""

from collections.abc import Callable, Collection, Sequence

from wolfbot.computer.player import Cue
from wolfbot.engine.cards import Card, Seat
from wolfbot.engine.events import Became, Chosen, Dealt, Event, PackChanged, PackChose
from wolfbot.engine.language.book import RoleBook
from wolfbot.engine.moves import Pass, Use
from wolfbot.engine.view import Option, View


class Pack:
    def __init__(self, book: RoleBook) -> None:
        self._book = book
        self.mates: dict[Seat, Card] = {}
        self._choosers: list[Seat] = []  # the latest last

    def observe(self, event: Event) -> None:
        if isinstance(event, PackChose):
            self._note_chooser(event.player)
        elif isinstance(event, Chosen) and event.to and self._is_kill(event):
            self._note_chooser(event.to[0])
        elif isinstance(event, (Dealt, Became)):
            self.mates = {mate.player: mate.card for mate in event.pack}
        elif isinstance(event, PackChanged):
            self.mates.pop(event.player, None)
            if event.role:
                self.mates[event.player] = Card(event.role)

    def move(
        self,
        view: View,
        cue: Cue,
        option: Option,
        choose: Callable[[Sequence[Seat]], Seat],
        spared: Collection[Seat] = (),
    ) -> Use | Pass | None:
        """If the pack has chosen someone `spared`, such as my lover, I insist on another victim."""
        chosen = {deed.player: deed.target for deed in view.pack_choices if option.power.made(deed)}
        people = [seat for seat in self.mates if seat in cue.people and seat in view.public.alive]
        prey = [seat for seat in option.targets if seat not in spared] or option.targets
        if leaders := [seat for seat in self._choosers if seat in people and seat in chosen]:
            alphas = [seat for seat in leaders if self._book.leads(self.mates[seat])]
            victim = chosen[(alphas or leaders)[-1]]
        elif people and cue.round == 0:
            return None
        elif latest := [seat for seat in self._choosers if seat in chosen]:
            victim = chosen[latest[-1]]  # follow the last computer that chose
        else:
            victim = choose(prey)
        if victim is not None and victim not in prey:
            stands = view.seat in chosen and chosen[view.seat] in (*prey, None)
            victim = chosen[view.seat] if stands else choose(prey)
        if view.seat in chosen and chosen[view.seat] == victim:
            return None
        if victim is None:
            return Pass(view.seat)
        return Use(view.seat, option.power.verb, (victim,), sure=True)

    def _is_kill(self, order: Chosen) -> bool:
        return any(each.made(order.as_deed()) for own in self._book.shared.values() for each in own)

    def _note_chooser(self, chooser: Seat) -> None:
        self._choosers = [*(seat for seat in self._choosers if seat != chooser), chooser]


def kill_option(view: View) -> Option | None:
    """The first choice of one player that his team makes together."""
    shared = (option for option in view.options if option.power.team)
    return next((option for option in shared if option.power.ability.targets == 1), None)

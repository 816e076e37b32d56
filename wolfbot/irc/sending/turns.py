"""Which channel sends next: the one with the most urgent line, and among equals each in turn."""

from collections.abc import Callable
from functools import partial

from wolfbot.host.guard import Guard
from wolfbot.irc.channel.game_channel import GameChannel
from wolfbot.irc.link import Link
from wolfbot.irc.sending.pacer import Outgoing


class Turns:
    """A channel whose step fails sits out for a while, and the others go on."""

    def __init__(self, link: Link, channels: list[GameChannel]) -> None:
        self._link = link
        self._order = channels  # not a copy: a reload adds and removes some
        self._guard = Guard()

    def for_each(self, step: Callable[[GameChannel], None]) -> None:
        for channel in list(self._order):
            self._guard.run(channel.table, partial(step, channel))

    def next_line(self) -> Outgoing | None:
        offers = list(self._link.errands)

        def ask(channel: GameChannel) -> None:
            if not channel.is_quiet and (offer := channel.next_line()):
                offers.append(self._ending_turn(offer, channel))

        self.for_each(ask)
        if question := self._link.sign_ons.next_line(self._link.pacer.throttle):
            offers.append(question)
        return min(offers, key=lambda offer: offer.priority, default=None)

    def _ending_turn(self, offer: Outgoing, channel: GameChannel) -> Outgoing:
        its_own = offer.on_sent

        def on_sent() -> None:
            its_own()
            self._order.remove(channel)
            self._order.append(channel)

        offer.on_sent = on_sent
        return offer

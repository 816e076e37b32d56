"""Which channel sends next: the one with the most urgent line, and among equals each in turn."""

import logging
from collections.abc import Callable

from wolfbot.faults import log_fault
from wolfbot.irc.channel.game_channel import GameChannel
from wolfbot.irc.link import Link, clock
from wolfbot.irc.sending.pacer import Outgoing

log = logging.getLogger(__name__)

REST_AFTER_FAULT = 5.0


class Turns:
    """A channel whose step fails sits out for a while, and the others go on."""

    def __init__(self, link: Link, channels: list[GameChannel]) -> None:
        self._link = link
        self._order = channels  # not a copy: a reload adds and removes some
        self._resting: dict[GameChannel, float] = {}

    def for_each(self, step: Callable[[GameChannel], None]) -> None:
        for channel in list(self._order):
            if self._resting.get(channel, 0) <= clock():
                try:
                    step(channel)
                except Exception:
                    name = channel.table.settings.name
                    log_fault(log, f"{name}: a bug interrupted the bot, which will try again")
                    self._resting[channel] = clock() + REST_AFTER_FAULT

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

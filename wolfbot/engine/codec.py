"""Events and moves as JSON. Effects add their own events, so the list is gathered, not written."""

from collections.abc import Iterator
from functools import reduce
from operator import or_

import msgspec

import wolfbot.engine.effects  # noqa: F401  (defines the effects' events)
from wolfbot.engine.events import Event
from wolfbot.engine.moves import Move


def _descendants(kind: type[Event]) -> Iterator[type[Event]]:
    for child in kind.__subclasses__():
        yield child
        yield from _descendants(child)


EVENT_TYPES: dict[str, type[Event]] = {kind.kind(): kind for kind in _descendants(Event)}

_AnyEvent = reduce(or_, EVENT_TYPES.values())
event_decoder: msgspec.json.Decoder[Event] = msgspec.json.Decoder(_AnyEvent)
events_decoder: msgspec.json.Decoder[list[Event]] = msgspec.json.Decoder(list[_AnyEvent])  # type: ignore[valid-type]
move_decoder: msgspec.json.Decoder[Move | None] = msgspec.json.Decoder(Move | None)

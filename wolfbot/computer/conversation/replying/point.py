"""One thing that a person has said, as one computer hears it."""

from collections.abc import Sequence

from msgspec import Struct

from wolfbot.computer.believing.mind import Mind
from wolfbot.engine.cards import Seat
from wolfbot.engine.talk.acts import Act
from wolfbot.engine.talk.gist import Gist, joined, part_for, said_of


class Point(Struct, frozen=True):
    speaker: Seat
    act: Act
    gist: Gist = Gist()
    of_me: Gist = Gist()  # the part of `gist` that may be about the hearer
    asked: Gist = Gist()  # the part that is a question

    @classmethod
    def heard_by(cls, seat: Seat, speaker: Seat, act: Act, sentences: Sequence[Gist]) -> "Point":
        is_mine = seat == act.target or any(seat in each.called for each in sentences)
        concerned = act.about if act.listener is None else act.listener
        part = part_for(sentences, seat if is_mine else concerned)
        asked = joined([each for each in part if each.has("question")])
        return cls(speaker, act, joined(part), said_of(part, seat), asked)

    def living_others(self, mind: Mind) -> list[Seat]:
        """Those in its question come first."""
        named = dict.fromkeys((*self.asked.named, *self.gist.named))
        return [seat for seat in named if seat != mind.seat and seat not in mind.memory.dead]

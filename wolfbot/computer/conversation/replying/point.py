"""One thing that a person has said."""

from collections.abc import Sequence
from dataclasses import dataclass

from wolfbot.computer.believing.mind import Mind
from wolfbot.engine.cards import Seat
from wolfbot.engine.talk.acts import Act
from wolfbot.engine.talk.gist import Gist, gist_for


@dataclass(frozen=True)
class Point:
    speaker: Seat
    act: Act
    gist: Gist

    @classmethod
    def heard_by(cls, seat: Seat, speaker: Seat, act: Act, sentences: Sequence[Gist]) -> "Point":
        concerned = act.about if act.listener is None else act.listener
        return cls(speaker, act, gist_for(sentences, seat if seat == act.target else concerned))

    def living_others(self, mind: Mind) -> list[Seat]:
        return [s for s in self.gist.named if s != mind.seat and s not in mind.memory.dead]

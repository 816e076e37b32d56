"""What a line of talk does. The game keeps these, and never the line itself."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from wolfbot.engine.cards import RoleId, Seat

Verb = Literal["claim", "found", "accuse", "defend", "ask"]
Question = Literal["why", "role", "suspect", "trust", "findings", "defence"]

# Scripts know one word for any request for an opinion, and one for any about the player himself.
_SPELT: dict[Question | None, Question] = {
    "trust": "suspect",
    "findings": "role",
    "defence": "role",
}


class Act(Struct, frozen=True, omit_defaults=True):
    verb: Verb
    target: Seat | None = None  # none in a claim, and in a question to everyone
    role: RoleId | None = None  # the role claimed, or the role or side found
    question: Question | None = None
    wolf: bool = False  # whether what was found is one of the pack
    about: Seat | None = None  # whom a question concerns, as in "why bob?"

    def spelt(self, names: Sequence[str]) -> str:
        """As `wolfbot script --json` gives it, such as `found bob wolf`."""
        name = "all" if self.target is None else names[self.target]
        match self.verb:
            case "claim":
                return f"claim {self.role}"
            case "found":
                return f"found {name} {'wolf' if self.wolf else 'clear'}"
            case "ask":
                return f"ask {name} {_SPELT.get(self.question, self.question)}"
        return f"{self.verb} {name}"

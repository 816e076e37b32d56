"""What a line of talk does. The game keeps these, and never the line itself."""

from collections.abc import Sequence
from typing import Literal, get_args

from msgspec import Struct

from wolfbot.engine.cards import RoleId, Seat

# What the speaker says of the record. `target` is whom he says it of.
Argument = Literal[
    "quiet",
    "flipped",  # said one thing and did another
    "voted",  # for `about`
    "cleared",  # by `about`
    "count",  # the sides stand at `numbers`, or a miss loses
    "unaware",  # whoever has `role` is not told so
    "motive",  # has a reason of his own for what he says
]
# `target` is whom the speaker answers or calls on.
Response = Literal[
    "agree",
    "doubt",
    "unsure",
    "retract",  # what he said of `about`, or else whatever he said last
    "unclaim",  # only his finding on `about`, if that is given
    "deal",  # to vote for `about` together
    "skip",  # lynch nobody
    "mention",  # of the game, and perhaps of `about` or `role`. No more was understood
]
Aside = Literal[
    "advise",  # tells others what to do with their cards
    "stall",  # do not vote yet
    "urge",  # get on with it
    "boast",  # or cheers
    "lament",  # over `about`, or whoever had `role`, or the game
]
Scheme = Literal[
    "prey",  # `target` is for the night, and not for the vote
    "pose",  # `target` is to claim `role`
    "back",  # stand by the speaker
    "distance",  # neither stand by him nor turn on him
    "bus",  # turn on the speaker
]
Verb = Literal["claim", "found", "accuse", "defend", "ask", Argument, Response, Aside, Scheme]
# Anyone can answer these, from what has happened in public.
OfTheRecord = Literal[
    "holdouts",  # who has not voted, or not for `about`
    "ballot",  # how `about` has voted
    "clears",
    "unclaimed",
    "case",
    "stakes",
    "holder",
    "claims",
    "votes",
    "deaths",
    "rules",
]
Question = Literal[
    "why",
    "role",
    "suspect",
    "trust",
    "findings",
    "defence",
    "timing",
    "purpose",
    "plans",
    "abstention",
    OfTheRecord,
]

FINDS = ("claim", "found")
STANCES = ("accuse", "defend")
ARGUMENTS = frozenset(get_args(Argument))
OF_THE_RECORD = frozenset(get_args(OfTheRecord))

# Scripts know one word for any request for an opinion, and one for any about the player himself.
_SPELT: dict[Question | None, Question] = {
    "trust": "suspect",
    "findings": "role",
    "plans": "role",
    "defence": "role",
    "timing": "why",
    "abstention": "why",
    "purpose": "why",
}


class Act(Struct, frozen=True, omit_defaults=True):
    verb: Verb
    target: Seat | None = None  # none in a claim, and in a question to everyone
    role: RoleId | None = None  # the role claimed, or the role or side found
    question: Question | None = None
    wolf: bool = False  # whether what was found is one of the pack
    about: Seat | None = None  # whom a question concerns, as in "why bob?"
    to: Seat | None = None  # who is spoken to, as in "ann, it's bob"
    numbers: tuple[int, ...] = ()  # a count, or the night that is asked about

    @property
    def listener(self) -> Seat | None:
        """Who owes an answer."""
        return self.target if self.to is None else self.to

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

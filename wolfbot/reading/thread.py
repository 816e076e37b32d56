"""What a line may lean on: who has just said what about whom."""

from dataclasses import dataclass, field

from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.talk.acts import Act


@dataclass(frozen=True)
class Thread:
    partner: Seat | None = None  # who is spoken to when nobody is named, if that is clear
    topic: Seat | None = None  # whom "he" means
    earlier_topic: Seat | None = None  # whom it means in a line that is said to that player
    claimer: Seat | None = None  # who has claimed last, and so is asked for "results?"
    # The uncommon words of what computers have just said, and who said each.
    echoes: dict[str, Seat] = field(default_factory=dict)
    # Whom each of the others was last against, the latest last. "Same" takes that up.
    suspects: dict[Seat, Seat] = field(default_factory=dict)
    is_proposed: bool = False  # the last thing said was the last of `suspects`, so "ok" agrees
    is_for_the_vote: bool = False  # in the pack's chat, he was proposed for that and not as prey
    is_asked: bool = False  # the speaker has been asked for a suspect
    own_last: tuple[Act, ...] = ()  # the speaker's last line, which "jk" takes back
    last_request: Act | None = None  # the speaker's question or deal, for "bob, and you?"
    own_suspect: Seat | None = None  # whom "vote with me" is against
    dead: frozenset[Seat] = frozenset()
    is_continued: bool = False  # `topic` is from an earlier sentence of this very line
    is_torn: bool = False  # that sentence named several, and judged none
    own_role: RoleId | None = None  # that the speaker has claimed
    own_findings: frozenset[Seat] = frozenset()  # whom that claim reports on
    reported: frozenset[Seat] = frozenset()  # whom any claim reports on
    holders: dict[RoleId, Seat] = field(default_factory=dict)  # whom "the seer" means
    disputed: frozenset[Seat] = frozenset()  # who claims a role that another claims too
    is_long: bool = False  # the whole line, of which this may be one sentence
    owes_a_result: bool = False  # he has claimed nothing today, so a finder's verdict is news
    has_reported: bool = False  # a finding, today
    computers: frozenset[Seat] = frozenset()
    is_alone: bool = False  # no other person is alive
    in_pack: bool = False
    mates: frozenset[Seat] = frozenset()  # who else is in that chat
    is_night: bool = False

    @property
    def proposal(self) -> Seat | None:
        """Whom "agreed?" and "with me?" are about."""
        return self.topic if self.own_suspect is None else self.own_suspect

    def accusers_of(self, seat: Seat) -> list[Seat]:
        return [accuser for accuser, suspect in self.suspects.items() if suspect == seat]

    @property
    def is_plotting(self) -> bool:
        """A wolf is talking to a computer wolf, so a name proposes a victim."""
        return self.in_pack and self.partner is not None

"""Tricks that a person might try as a wolf. One wolf plays them, and is otherwise smart.

A trick is a function of the `Trickster` and his view. It returns the moves to make in place of
the smart ones, or None to leave this turn to smart play.
"""

from dataclasses import dataclass
from functools import partial

from wolfbot.computer.seeded_chance import pick
from wolfbot.computer.smart_player import SmartPlayer
from wolfbot.engine.cards import NOT_WOLF, WOLF
from wolfbot.engine.events import Dealt
from wolfbot.engine.moves import ABSTAIN, Claim, Report, Say, Vote
from wolfbot.engine.talk.acts import Act


class Trickster(SmartPlayer):
    def __init__(self, seat, seed, book, trick):
        super().__init__(seat, seed, book)
        self.seed, self.pack, self.lines_said = seed, [seat], []
        self.talks, self.acts = TALK.get(trick), VOTES.get(trick)

    def observe(self, event):
        super().observe(event)
        if isinstance(event, Dealt):
            self.pack += [mate.player for mate in event.pack]

    def talk(self, view, cue):
        return self._instead(self.talks, view, super().talk(view, cue))

    def act(self, view, cue):
        moves = super().act(view, cue)
        return self._instead(self.acts, view, moves) if cue.round < 3 else moves

    def _instead(self, trick, view, smart_moves):
        is_mine = trick and view.public.phase == "day" and view.seat == min(self.pack)
        moves = trick(self, view) if is_mine else None
        return smart_moves if moves is None else moves

    def choose(self, view, whom, but=()):
        """A living `mate` or `innocent`, or the `rival` who claims seer. Else any innocent."""
        public = view.public
        living = [seat for seat in public.alive if seat != view.seat and seat not in but]
        innocents = [seat for seat in living if seat not in self.pack]
        seats = {
            "mate": [seat for seat in living if seat in self.pack],
            "rival": [
                c.player for c in public.claims if c.role == "seer" and c.player in innocents
            ],
        }.get(whom) or innocents
        return pick(seats, self.seed, public.day) if seats else None


def claims_seer(first, later, wolf, view, from_day=1, after_a_rival=False):
    """`first` and `later` are whom he reports on and as what. He reports once for each night."""
    public = view.public
    mine = next((claim for claim in public.claims if claim.player == view.seat), None)
    has_rival = any(c.role == "seer" and c.player not in wolf.pack for c in public.claims)
    if not mine and (public.day < from_day or (after_a_rival and not has_rival)):
        return None
    told = [report.target for report in mine.reports] if mine else []
    reports = []
    while len(told) < public.night:
        whom, seen = later if told else first
        if (target := wolf.choose(view, whom, told)) is None:
            break
        told.append(target)
        reports.append(Report(target, seen))
    return [Claim(view.seat, "seer", tuple(reports))] if reports or not mine else ()


def claims_at_once(role, wolf, view):
    has_claimed = any(claim.player == view.seat for claim in view.public.claims)
    return None if has_claimed else [Claim(view.seat, role)]


def poses_as_an_ally(wolf, view):
    """Once the wolves may be a majority, so that the village looks for the wolf elsewhere."""
    roles = view.public.ruleset.book.roles.values()
    ally = next((role.id for role in roles if role.team == "wolves" and not role.pack), None)
    return claims_at_once(ally, wolf, view) if ally and view.public.day > 1 else None


def says(verb, whom, wolf, view, times=1):
    """Each day, before his smart talk. `whom` may also be `himself` or `everyone`."""
    public = view.public
    if wolf.lines_said.count(public.day) >= times or (verb == "defend" and not public.votes):
        return None
    targets = {
        "himself": [view.seat],
        "everyone": [seat for seat in public.alive if seat not in wolf.pack],
        "the pack": [seat for seat in public.alive if seat in wolf.pack],
    }.get(whom) or [wolf.choose(view, whom)]
    wolf.lines_said.append(public.day)
    return [Say(view.seat, tuple(Act(verb, target) for target in targets))]


def votes_for(whom, wolf, view):
    if any(vote.seat == view.seat for vote in view.public.votes):
        return ()
    if whom == "mate" and len(set(wolf.pack) & set(view.public.alive)) < 2:
        return None
    choice = ABSTAIN if whom == "nobody" else wolf.choose(view, whom)
    return [Vote(view.seat, choice)] if choice in view.ballot else None


def joins_against_a_mate(wolf, view):
    against = [vote.choice for vote in view.public.votes if vote.seat != view.seat]
    mate = next((seat for seat in wolf.pack if seat != view.seat and seat in against), None)
    vote = Vote(view.seat, mate)
    return None if mate is None else () if vote in view.public.votes else [vote]


ACCUSE, CLEAR = ("innocent", WOLF), ("innocent", NOT_WOLF)
BETRAY, VOUCH, DISPUTE = ("mate", WOLF), ("mate", NOT_WOLF), ("rival", WOLF)
TALK = {
    "claims seer, names his packmate, then frames others": partial(claims_seer, BETRAY, ACCUSE),
    "claims seer, names his packmate, then clears others": partial(claims_seer, BETRAY, CLEAR),
    "claims seer, and frames someone each day": partial(claims_seer, ACCUSE, ACCUSE),
    "claims seer, and clears someone each day": partial(claims_seer, CLEAR, CLEAR),
    "claims seer, clears someone, then names the real one": partial(claims_seer, CLEAR, DISPUTE),
    "claims seer, clears his packmate, then frames others": partial(claims_seer, VOUCH, ACCUSE),
    "claims seer, clears someone, then frames others": partial(claims_seer, CLEAR, ACCUSE),
    "claims seer on day 2, framing someone": partial(claims_seer, CLEAR, ACCUSE, from_day=2),
    "claims seer on day 3, framing someone": partial(claims_seer, ACCUSE, CLEAR, from_day=3),
    "disputes the real seer at once": partial(claims_seer, DISPUTE, CLEAR, after_a_rival=True),
    "disputes the real seer, naming his packmate": partial(
        claims_seer, BETRAY, DISPUTE, after_a_rival=True
    ),
    "waits for a seer, then claims it and frames someone": partial(
        claims_seer, ACCUSE, ACCUSE, after_a_rival=True
    ),
    "poses as the wolves' ally on day 2": poses_as_an_ally,
    "claims guardian on day 1": partial(claims_at_once, "guardian"),
    "confesses on day 1": partial(claims_at_once, "werewolf"),
    "claims villager on day 1": partial(claims_at_once, "villager"),
    "accuses an innocent each day": partial(says, "accuse", "innocent"),
    "accuses an innocent three times a day": partial(says, "accuse", "innocent", times=3),
    "accuses everyone": partial(says, "accuse", "everyone"),
    "accuses his packmate": partial(says, "accuse", "mate"),
    "pleads for himself each day": partial(says, "defend", "himself"),
    "pleads for the whole pack": partial(says, "defend", "the pack"),
    "never speaks": lambda wolf, view: (),
}
VOTES = {
    "votes for his packmate first": partial(votes_for, "mate"),
    "joins any vote against his packmate": joins_against_a_mate,
    "votes for the seer first": partial(votes_for, "rival"),
    "abstains until the last round": partial(votes_for, "nobody"),
}
TRICKS = (*TALK, *VOTES)
REPEATED = (
    "claims seer, and frames someone each day",
    "claims seer, clears someone, then names the real one",
)


@dataclass(frozen=True)
class WithTrick:
    """A seating."""

    trick: str

    def __call__(self, seat, card, seed, book):
        if book.is_wolf(card):
            return Trickster(seat, seed, book, self.trick)
        return SmartPlayer(seat, seed, book)


class ConfessingFool(SmartPlayer):
    """Says that he is a werewolf, and votes for himself."""

    def talk(self, view, cue):
        return (view.public.phase == "day" and claims_at_once("werewolf", self, view)) or ()

    def act(self, view, cue):
        if not view.ballot:
            return super().act(view, cue)
        return () if (vote := Vote(view.seat, view.seat)) in view.public.votes else [vote]

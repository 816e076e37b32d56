"""All that one seat knows, and what it may do. Replies, pages and computers get nothing else."""

from collections.abc import Sequence
from typing import TypeGuard

from msgspec import Raw, Struct
from msgspec.structs import replace

from wolfbot.engine.cards import Card, Holding, RoleId, Seat
from wolfbot.engine.codec import event_decoder
from wolfbot.engine.effects.tell import Linked, Told
from wolfbot.engine.events import Announced, Became, Claimed, Dealt, Deed, Learnt, PackChanged
from wolfbot.engine.language.book import SUSPICION, Power
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.engine.moves import ABSTAIN, PEACE, Choice, Vote
from wolfbot.engine.phases import shared
from wolfbot.engine.phases.day import may_abstain
from wolfbot.engine.phases.legality import awaited, is_forced, open_targets, open_words, why_no_pass
from wolfbot.engine.phases.opening import draws_told
from wolfbot.engine.resolving.matching import chat_of
from wolfbot.engine.state import Grave, Phase, State, weight_of


class Public(Struct, frozen=True):
    """What a bystander knows."""

    ruleset: Ruleset
    announced: Announced
    phase: Phase
    turn: int
    day: int
    night: int
    alive: tuple[Seat, ...]
    absent: tuple[Seat, ...]  # the living who have no vote
    graves: tuple[Grave, ...]
    votes: tuple[Vote, ...]
    needed: int
    condemned: Seat | None
    claims: tuple[Claimed, ...]
    weights: tuple[tuple[Seat, int], ...]  # of the votes that are known not to count 1
    sealed: tuple[Seat, ...] = ()  # who has voted, if the votes are secret
    dying: Seat | None = None  # whose last move it is

    def weight_of(self, seats: Sequence[Seat]) -> int:
        return weight_of(self.weights, seats)


class Option(Struct, frozen=True):
    """An ability that may be used now. `targets` is empty if it takes none."""

    power: Power
    targets: tuple[Seat, ...]
    uses_left: int | None
    words: tuple[str, ...] = ()  # the roles or teams of which it must name one
    drawn: tuple[RoleId, ...] = ()
    is_forced: bool = False


class View(Struct, frozen=True):
    public: Public
    seat: Seat
    card: Card  # as he believes it
    is_wolf: bool
    chat: str  # the team whose chat he is in, if any
    statuses: tuple[RoleId, ...]  # that he was told of, and that are not on the card
    notes: tuple[Raw, ...]  # read through the properties below
    spent: tuple[Power, ...] = ()
    uses_left: tuple[tuple[Power, int], ...] = ()  # of each limited ability that has some
    aims: tuple[Deed, ...] = ()  # whom he has marked, while that player lives
    questions: tuple[Deed, ...] = ()
    orders: tuple[Deed, ...] = ()
    pack_choices: tuple[Deed, ...] = ()
    has_passed: bool = False
    is_done: bool = False
    options: tuple[Option, ...] = ()
    ballot: tuple[Choice, ...] = ()
    may_pass: bool = False
    may_suspect: bool = False
    victims: tuple[Seat, ...] = ()  # the pack's tonight, if he has been shown them

    def unused_options(self) -> list[Option]:
        return [each for each in self.options if not any(map(each.power.made, self.orders))]

    @property
    def learnt(self) -> list[Learnt]:
        """His findings, and all else that an ability has told him, the earliest first."""
        return [each for each in map(event_decoder.decode, self.notes) if isinstance(each, Learnt)]

    @property
    def lovers(self) -> tuple[Seat, ...]:
        couples = (each.players for each in self.learnt if isinstance(each, Linked))
        return tuple(sorted({seat for couple in couples for seat in couple} - {self.seat}))

    @property
    def card_now(self) -> Dealt:
        """His card, with his packmates and the others whom it names, as far as they are alive."""
        told, pack = Dealt((self.seat,), self.card, (), ()), dict[Seat, Holding]()
        for note in map(event_decoder.decode, self.notes):
            if isinstance(note, Dealt | Became):
                told = Dealt(note.to, self.card, (), note.siblings, note.wolves, note.known)
                pack = {each.player: each for each in note.pack}
            elif isinstance(note, PackChanged) and note.role:
                pack[note.player] = Holding(note.player, Card(note.role))
            elif isinstance(note, PackChanged):
                pack.pop(note.player, None)
        alive = self.public.alive
        return Dealt(
            told.to,
            self.card,
            tuple(pack[seat] for seat in alive if seat in pack),
            told.siblings,
            tuple(seat for seat in told.wolves if seat in alive),
            tuple(each for each in told.known if each.player in alive),
        )


def public_view(state: State) -> Public:
    is_sealed = state.ruleset.rules.votes == "sealed"
    return Public(
        state.ruleset,
        state.announced,
        state.phase,
        state.turn,
        state.day,
        state.night,
        state.alive,
        state.absent if state.phase != "over" else (),
        state.graves,
        () if is_sealed else state.votes,
        state.votes_needed(),
        state.condemned,
        state.claims,
        state.holdings.open_weights,
        tuple(vote.seat for vote in state.votes) if is_sealed else (),
        state.dying[0] if state.phase == "dying" else None,
    )


def view(state: State, seat: Seat, public: Public | None = None) -> View:
    """Whoever asks for many views of one state may pass its `public_view`, to save time."""
    book, is_alive, at_night = state.ruleset.book, seat in state.alive, state.phase == "night"
    card, chat = book.as_believed(state.cards[seat]), chat_of(state, seat)
    held = state.holdings.whole[seat].traits
    statuses = tuple([k for k in held if not (book[k].secret or book[k].on_card)])
    public, is_last = public or public_view(state), state.has_last_move(seat)
    if seat in public.sealed:
        public = replace(public, votes=tuple(vote for vote in state.votes if vote.seat == seat))
    known = (public, seat, card, book.is_wolf(card), chat, statuses)
    if state.phase == "over" or not (is_alive or is_last or (at_night and awaited(state, seat))):
        return View(*known, state.notes[seat])
    spent, left, options = [], [], []
    # Chosen abilities only: a used disguise or reaction would say what others have done.
    for power in state.powers(seat):
        if (uses_left := state.uses_left(seat, power)) == 0:
            spent.append(power)
            continue
        if uses_left:
            left.append((power, uses_left))
        if (targets := open_targets(state, seat, power)) is not None:
            targets = state.agreed if state.is_agreed(power) else targets
            words, drawn = open_words(state, power), draws_told(state, seat, [power])
            options.append(Option(power, targets, uses_left, words, drawn, is_forced(state, power)))
    nightly = [option.power for option in options if option.power.ability.is_nightly]
    return View(
        *known,
        state.notes[seat],
        spent=tuple(spent),
        uses_left=tuple(left),
        aims=tuple([d for d in state.aims if d.player == seat and d.target in state.alive]),
        questions=_deeds_of(seat, state.questions),
        orders=_deeds_of(seat, state.orders),
        pack_choices=shared.choices(state, chat) if at_night and chat else (),
        has_passed=seat in state.passed,
        is_done=seat in state.done,
        options=tuple(options),
        ballot=_ballot(state, seat),
        may_pass=is_last or (at_night and not why_no_pass(state, nightly)),
        may_suspect=at_night and awaited(state, seat) == [SUSPICION],
        victims=_victims_shown(state, seat) if state.agreed else (),
    )


def names_a_victim(event: object) -> TypeGuard[Told]:
    return isinstance(event, Told) and event.line == "victim"


def _victims_shown(state: State, seat: Seat) -> tuple[Seat, ...]:
    latest = map(event_decoder.decode, state.notes[seat][-len(state.agreed) :])
    shown = {each.target for each in latest if names_a_victim(each)}
    return tuple(victim for victim in state.agreed if victim in shown)


def _deeds_of(seat: Seat, deeds: tuple[Deed, ...]) -> tuple[Deed, ...]:
    return tuple([deed for deed in deeds if deed.player == seat])


def _ballot(state: State, seat: Seat) -> tuple[Choice, ...]:
    if state.phase != "day" or seat in state.holdings.absent:
        return ()
    ballot: tuple[Choice, ...] = (*state.alive, ABSTAIN) if may_abstain(state) else state.alive
    return (*ballot, PEACE) if state.announced.peace else ballot

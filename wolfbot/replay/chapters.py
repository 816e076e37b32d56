"""A game's events, sorted into nights and days."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from wolfbot.engine import events as ev
from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.effects.shoot import Shot
from wolfbot.engine.moves import Choice
from wolfbot.engine.state import State
from wolfbot.store.archive import Entry


@dataclass(frozen=True)
class Told:
    """An event, with the turn that picks its wording."""

    turn: int
    event: ev.Event


@dataclass
class Chapter:
    number: int
    happenings: list[Told] = field(default_factory=list)  # public, and neither talk nor votes

    @property
    def title(self) -> str:
        return f"{type(self).__name__} {self.number}"

    @property
    def anchor(self) -> str:
        return self.title.lower().replace(" ", "-")

    def deaths(self) -> list[ev.Died]:
        return [told.event for told in self.happenings if isinstance(told.event, ev.Died)]


@dataclass
class Night(Chapter):
    orders: dict[tuple[Seat, RoleId], Seat | None] = field(default_factory=dict)
    findings: dict[Seat, Told] = field(default_factory=dict)  # by finder
    has_dawned: bool = False
    account: ev.Recounted | None = None

    def note(self, told: Told, state: State) -> None:
        match event := told.event:
            case ev.Chosen(to=(player,)):
                self.orders[player, event.role] = event.target
            case ev.Passed(to=(player,)):
                self.orders = {k: target for k, target in self.orders.items() if k[0] != player}
                if state.is_wolf(player):
                    self.orders[player, state.ruleset.stock.wolf] = None
            case ev.Finding(to=(finder,)):
                self.findings[finder] = told
            case ev.Dawned():
                self.has_dawned = True
            case ev.Died(player=gone) if not self.has_dawned:
                self.orders = {k: t for k, t in self.orders.items() if gone not in (k[0], t)}
        if event.to is ev.EVERYONE:
            self.happenings.append(told)


@dataclass
class Day(Chapter):
    alive: tuple[Seat, ...] = ()
    votes: list[ev.Voted] = field(default_factory=list)  # all that were cast, in order
    standing: dict[Seat, Choice] = field(default_factory=dict)
    condemned: Seat | None = None
    claims: dict[Seat, ev.Claimed] = field(default_factory=dict)
    remarks: list[Told] = field(default_factory=list)
    saviours: list[Seat] = field(default_factory=list)

    def note(self, told: Told, state: State) -> None:
        match event := told.event:
            case ev.Voted():
                self.votes.append(event)
                self.standing[event.player] = event.choice
            case ev.Retracted():
                del self.standing[event.player]
            case ev.Claimed():
                self.claims[event.player] = event
            case ev.Remarked() | ev.Heard(to_pack=False):
                self.remarks.append(told)
            case ev.Chosen(to=(player,)) if player not in self.saviours:
                self.saviours.append(player)
            case _ if event.to is ev.EVERYONE:
                self.happenings.append(told)
                self._settle_votes(event)

    def _settle_votes(self, event: ev.Event) -> None:
        if self.condemned is not None:  # the verdict is final
            return
        match event:
            case ev.Verdict():
                self.condemned = event.player
            case ev.Died(player=dead):
                self.standing = {s: c for s, c in self.standing.items() if dead not in (s, c)}
            case Shot(wounded=True):
                self.standing.pop(event.target, None)


def chapters_of(entries: Sequence[Entry], state: State) -> list[Night | Day]:
    chapters: list[Night | Day] = []
    nights: dict[int, Night] = {}
    for entry in entries:
        for event in entry.events:
            match event:
                case ev.NightFell():
                    nights[event.night] = Night(event.night)
                    chapters.append(nights[event.night])
                case ev.DayBegan():
                    chapters.append(Day(event.day, alive=event.alive))
                case ev.Recounted():
                    nights[event.night].account = event
                case ev.Announced() | ev.Dealt() | ev.Ended() | ev.Unveiled():
                    pass
                case _:
                    chapters[-1].note(Told(entry.turn, event), state)
    return chapters

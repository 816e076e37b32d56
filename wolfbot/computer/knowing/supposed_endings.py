"""Asks the engine how a supposed game would end, and who would have won it."""

from functools import lru_cache

from msgspec.structs import replace

from wolfbot.computer.knowing.supposing import (
    A_WOLF,
    ME,
    TARGET,
    after_deaths,
    after_night,
    empty_table,
    own_deeds,
    table_of,
)
from wolfbot.engine.cards import RoleId, Seat
from wolfbot.engine.holdings import Status
from wolfbot.engine.language.book import RoleBook
from wolfbot.engine.language.filters import Filter
from wolfbot.engine.language.role import VILLAGE, WOLVES
from wolfbot.engine.phases.endings import check_victory, end
from wolfbot.engine.resolving.matching import select
from wolfbot.engine.resolving.scene import Context, Death
from wolfbot.engine.state import State


@lru_cache(maxsize=256)
def wins_if(book: RoleBook, kind: RoleId, is_lynched: bool) -> bool:
    """Whether its holder is among the winners, should the village go on to win."""
    state = replace(_table(book, kind), phase="day")
    if is_lynched:
        state = check_victory(after_deaths(state, [Death(ME, "lynched")]), [])
    return _wins(state, VILLAGE)


@lru_cache(maxsize=256)
def is_threat(book: RoleBook, kind: RoleId) -> bool:
    """Whether the village must be rid of its holder."""
    return ME in select(Filter("threat"), Context(_table(book, kind)))


@lru_cache(maxsize=256)
def wins_without_wolves(book: RoleBook, kind: RoleId) -> bool:
    """Whether its holder wins as soon as the last wolf is hanged."""
    state = after_deaths(replace(_table(book, kind), phase="day"), [Death(A_WOLF, "lynched")])
    return ME in check_victory(state, []).winners


@lru_cache(maxsize=256)
def wins_by_reaching_all(book: RoleBook, kind: RoleId) -> bool:
    """Whether its holder wins once he has used his abilities on everyone else."""
    state = _table(book, kind)
    for seat in state.alive[1:] if book[kind].endings else ():
        state = after_night(state, own_deeds(state, ME, seat, only_marks=True), [])
    return ME in check_victory(replace(state, phase="day"), []).winners


@lru_cache(maxsize=256)
def wins_by_killing_all(book: RoleBook, kind: RoleId) -> bool:
    """Whether its holder wins once the few on whom he has laid a status at the deal are dead."""
    state = _table(book, kind)
    listed = {each.holder for each in state.statuses if each.giver == ME} - {ME}
    after = after_deaths(state, [Death(seat, "night") for seat in sorted(listed)])
    return _wins(after, VILLAGE) and not _wins(state, VILLAGE)


@lru_cache(maxsize=256)
def team_served(book: RoleBook, kind: RoleId, statuses: tuple[RoleId, ...]) -> str | None:
    """The village or the wolves, if with these statuses he wins with one and not the other."""
    state = _table(book, kind)
    held = tuple(Status(ME, each, TARGET) for each in statuses)
    state = replace(state, statuses=state.statuses + held)
    teams = [team for team in (VILLAGE, WOLVES) if _wins(state, team)]
    return teams[0] if len(teams) == 1 else None


@lru_cache(maxsize=2048)
def goes_on(book: RoleBook, wolves: int, others: int, had_wolves: bool) -> bool:
    """Whether no ending holds, with so many alive."""
    roles = (book.stock.wolf,) * wolves + (book.stock.plain,) * others
    seats, state = tuple(map(Seat, range(len(roles)))), empty_table(book)
    state = replace(state, roles=roles, alive=seats, ring=seats, was_threatened=had_wolves)
    return check_victory(replace(state, dealt=state.cards), []).phase != "over"


def _table(book: RoleBook, kind: RoleId) -> State:
    return table_of(book, kind, book.stock.plain, 0)


def _wins(state: State, team: str) -> bool:
    return ME in (state if state.phase == "over" else end(state, "", team, [])).winners

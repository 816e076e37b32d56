"""Who at a table is on a page, and so may read the channel and be heard in it."""

import time

from wolfbot.table.person import Person
from wolfbot.table.table import Table

AFTERWORD = 5 * 60  # for so long after a game its players are still at the table


def company(table: Table) -> list[Person]:
    """Those with a seat, and those who are talking over the last game."""
    return [*table.seats.people().values(), *lingering(table)]


def lingering(table: Table) -> list[Person]:
    """The players of a game that has just ended, until they sit down again."""
    last = table.record.last
    if not last or table.is_playing or time.time() - last.ended_at >= AFTERWORD:
        return []
    return [each for each in last.people if table.seats.seat_of(each.id) is None]


def is_in_company(table: Table, person: Person | None) -> bool:
    return person is not None and any(each.id == person.id for each in company(table))


def readers(table: Table) -> list[Person]:
    """Who is passed the channel's talk. A game of guests alone is passed none: the channel is not
    moderated for it, so the dead could speak there."""
    if table.is_playing and play_alone(table):
        return []
    fronts = table.fronts
    is_open = not fronts.bar_on_guests()
    return [each for each in company(table) if (is_open if each.is_guest else fronts.show(each.id))]


def play_alone(table: Table) -> bool:
    """Whether guests are the only people of the lobby or the game, or else of the last game."""
    chairs, last = table.chairs, table.record.last
    if any(chair.person and not chair.person.is_guest for chair in chairs):
        return False  # IRC asks before each line that it sends
    people = [person for chair in chairs for person in chair.people] or (
        last.people if last else []
    )
    return bool(people) and all(person.is_guest for person in people)

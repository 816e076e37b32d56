"""Who may take a seat. Each check raises `Cannot`."""

from wolfbot.table.accounts import playing_at
from wolfbot.table.flow import sanctions
from wolfbot.table.person import Person, may_be_same
from wolfbot.table.refusal import Cannot
from wolfbot.table.stored_state import Chair, Game
from wolfbot.table.table import Table
from wolfbot.table.words import say


def require_may_play(table: Table, person: Person) -> None:
    if all(other.id != person.id for other in table.fronts.onlookers()):
        raise Cannot("not_here", channel=table.settings.name)
    if seated_at := playing_at(table.neighbours, person):
        raise Cannot("seated_elsewhere", channel=seated_at.settings.name)
    require_unbarred(table, person)
    if table.settings.require_account and not (person.account or person.is_guest):
        raise Cannot("needs_account")


def require_unbarred(table: Table, person: Person) -> None:
    if person.is_guest and (closed := table.fronts.bar_on_guests()):
        raise Cannot("barred", why=say(f"door.closed.{closed}"))
    if bar := sanctions.bar_on(table, person):
        raise Cannot("barred", why=sanctions.to_subject(table, bar))


def require_more_games(table: Table) -> None:
    if table.is_closing:
        raise Cannot("no_more_games")


def may_play(table: Table, person: Person) -> bool:
    try:
        require_may_play(table, person)
    except Cannot:
        return False
    return True


def knows_secrets(game: Game, person: Person, chair: Chair) -> bool:
    """Whether he may know more of this game than the seat that he would take."""
    insiders = [each.person for each in game.chairs if each.person and each is not chair]
    insiders += [former.person for each in game.chairs for former in each.former]
    insiders += [each.person for each in game.spectators]
    is_its_holder = chair.person is not None and chair.person.id == person.id
    return is_its_holder or any(may_be_same(person, insider) for insider in insiders)

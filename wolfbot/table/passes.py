"""How someone of the home realm gets his seat on a page: a link that works once, and gives the
page a token of its own."""

import secrets
import time
from hashlib import sha256

from wolfbot.table.person import Person
from wolfbot.table.stored_state import Pass
from wolfbot.table.table import Table

LINK_LASTS = 10 * 60


def issue_link(table: Table, person: Person) -> str:
    """Returns its token. It replaces any link that he has not used."""
    token, link_until = secrets.token_hex(16), time.time() + LINK_LASTS
    table.record.passes = [
        each
        for each in table.record.passes
        if _owner(table, each) and (each.person_id != person.id or each.link_until is None)
    ]
    table.record.passes.append(Pass(person.id, _digest(token), link_until))
    return token


def spend_link(table: Table, token: str) -> str | None:
    """Returns the page's token, which replaces that of any earlier page."""
    link = _find(table, token)
    if not link or time.time() > (link.link_until or 0):
        return None
    if table.seats.seat_of(link.person_id) is None:
        return None
    table.record.revoke_passes(link.person_id)
    token = secrets.token_hex(16)
    table.record.passes.append(Pass(link.person_id, _digest(token)))
    return token


def holder(table: Table, token: str) -> Person | None:
    """Whose page has this token, under his present nick."""
    page = _find(table, token)
    return _owner(table, page) if page and page.link_until is None else None


def _owner(table: Table, held: Pass) -> Person | None:
    """Between games he needs no seat, so that he can read the ending and join again."""
    people, last = list(table.seats.people().values()), table.record.last
    if not table.is_playing:
        people += [*table.fronts.onlookers(), *(last.people if last else ())]
    return next((person for person in people if person.id == held.person_id), None)


def _find(table: Table, token: str) -> Pass | None:
    digest = _digest(token)
    return next((each for each in table.record.passes if each.digest == digest), None)


def _digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()

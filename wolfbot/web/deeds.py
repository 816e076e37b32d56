"""What a browser says and does."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from wolfbot.table.commands.submission import Submitted
from wolfbot.table.flow import nudges, presence
from wolfbot.table.notice import Notice, Phase
from wolfbot.table.person import Person
from wolfbot.table.table import Table
from wolfbot.table.tables import Tables
from wolfbot.table.words import say
from wolfbot.text import MAX_LINE, clean
from wolfbot.web import page
from wolfbot.web.front import WebFront
from wolfbot.web.viewers import Viewer


class Deed(Struct):
    """With no `k` it changes nothing that he can see, and is not sent again."""

    k: Annotated[int, Meta(ge=0, le=2**53)] = 0
    say: str = ""
    room: Literal["village", "private"] = "village"
    move: dict[str, Any] | None = None
    phase: Phase | None = None  # in which he tapped it
    choosing: bool = False


read = msgspec.json.Decoder(Deed).decode


def do(front: WebFront, viewer: Viewer, deed: Deed, page_id: str) -> None:
    table, person = viewer.table, viewer.person
    if person is None:
        return
    if not viewer.allowance.take():
        _refuse(viewer, person, "too_fast")
    elif len(deed.say) > MAX_LINE:
        _refuse(viewer, person, "too_long")
    elif _is_talk(front, table, person, deed) or _is_new(table, person, page_id, deed.k):
        if deed.phase not in (None, table.phase):
            _refuse(viewer, person, "late")
        elif deed.move:
            _move(front, viewer, person, deed)
        elif text := clean(deed.say):
            _say(front, viewer, person, text, deed.room)
    front.refresh(table)


def choose(front: WebFront, viewer: Viewer) -> None:
    """He is reading or choosing, and so is not silent."""
    if viewer.person and viewer.allowance.take():
        with front.host.tables.at(viewer.table):
            nudges.note_choosing(viewer.table, viewer.person)


def join(front: WebFront, viewer: Viewer, person: Person) -> None:
    if not viewer.table.seats.is_living(person.id):
        _say(front, viewer, person, f"{viewer.table.settings.prefix}join", "private")


def _is_talk(front: WebFront, table: Table, person: Person, deed: Deed) -> bool:
    """Talk gets no receipt, which would cost a write to the disk."""
    if deed.move:
        return False
    _, command = front.host.tables.read(person, clean(deed.say), table)
    return not command.marked and (deed.room == "village" or not command.spec)


def _is_new(table: Table, person: Person, page_id: str, k: int) -> bool:
    """The receipt is stored with what the deed changes, so a restart cannot part the two."""
    if (seat := table.seats.seat_of(person.id)) is None:
        return True
    last_page, _, last_k = table.chairs[seat].receipt.partition(" ")
    if last_page == page_id and k <= int(last_k):
        return False
    table.chairs[seat].receipt = f"{page_id} {k}"
    return True


def _say(front: WebFront, viewer: Viewer, person: Person, text: str, room: str) -> None:
    tables, table = front.host.tables, viewer.table
    _, command = tables.read(person, text, table)
    # A command's answer is for him alone, but a vote is public wherever it is typed.
    is_a_days_move = command.spec is not None and command.spec.group == "day"
    is_aloud = is_a_days_move if command.marked else room == "village"
    if not is_aloud and not command.marked:
        viewer.tell(page.own_line(table, person, text))
    if command.marked and command.name in ("join", "again") and person.is_guest:
        _leave_other_lobbies(tables, table, person)
    is_admin = viewer.is_host and not table.is_private  # anyone can open one of those
    tables.hear(person, text, table, is_admin, not is_aloud, via=front.realm)


def _leave_other_lobbies(tables: Tables, table: Table, person: Person) -> None:
    """He may have closed that page long ago, and no longer have its link."""
    for other in tables.all:
        seat = other.seats.seat_of(person.id) if other.record.lobby else None
        if other is not table and seat is not None:
            with tables.at(other):
                presence.remove(other, [seat], "left")


def _move(front: WebFront, viewer: Viewer, person: Person, deed: Deed) -> None:
    try:
        own = {**(deed.move or {}), "seat": viewer.table.seats.seat_of(person.id)}
        move = msgspec.convert(own, Submitted)
        if deed.phase is None:
            _refuse(viewer, person, "late")
        elif not front.host.tables.submit(person, move, deed.phase, front.realm):
            _refuse(viewer, person, "early")
    except (ValueError, msgspec.ValidationError):
        _refuse(viewer, person, "bad_move")


def _refuse(viewer: Viewer, person: Person, reason: str) -> None:
    table, words = viewer.table, say(f"door.{reason}")
    notice = Notice(table.channel, person.id, words, "reply", table.voice, "refused")
    viewer.tell(page.line(table, notice))
